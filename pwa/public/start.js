// Starts the app, or says why this browser cannot run it. Written in ES3, so that any browser can say so.
// docs/browsers.md has the versions, and a test holds them against the features that the app uses.

(function () {
  /** @type {Record<string, Record<string, string>>} */
  var WORDS = {
    en: {
      tooOld: "This browser is too old for Tableside.",
      needs: "It needs Chrome 108, Safari 16 (iOS 16) or Firefox 125, or a later version.",
      advice:
        "Update the browser or use another device. On a TV, open this page on a laptop and cast its tab, or connect the laptop by cable.",
      notLoaded: "Tableside could not be loaded. Check your connection, then reload the page."
    },
    pl: {
      tooOld: "Ta przeglądarka jest za stara dla Tableside.",
      needs: "Potrzebny jest Chrome 108, Safari 16 (iOS 16), Firefox 125 lub nowsza wersja.",
      advice:
        "Zaktualizuj przeglądarkę albo użyj innego urządzenia. Jeśli to telewizor, otwórz tę stronę na laptopie i prześlij kartę na ekran albo podłącz laptop kablem.",
      notLoaded: "Nie udało się wczytać Tableside. Sprawdź połączenie i odśwież stronę."
    },
    es: {
      tooOld: "Este navegador es demasiado antiguo para Tableside.",
      needs: "Hace falta Chrome 108, Safari 16 (iOS 16), Firefox 125 o una versión posterior.",
      advice:
        "Actualiza el navegador o usa otro dispositivo. En una tele, abre esta página en un portátil y envía la pestaña, o conecta el portátil por cable.",
      notLoaded: "No se pudo cargar Tableside. Comprueba la conexión y recarga la página."
    },
    sv: {
      tooOld: "Den här webbläsaren är för gammal för Tableside.",
      needs: "Det krävs Chrome 108, Safari 16 (iOS 16), Firefox 125 eller en senare version.",
      advice:
        "Uppdatera webbläsaren eller använd en annan enhet. På en tv: öppna sidan på en dator och casta fliken, eller anslut datorn med kabel.",
      notLoaded: "Tableside kunde inte läsas in. Kontrollera anslutningen och ladda om sidan."
    }
  };

  // The newest features that the app cannot do without. A browser with these has the rest.
  function isRecentEnough() {
    return (
      window.CSS &&
      CSS.supports &&
      CSS.supports("container-type", "size") &&
      CSS.supports("height", "1dvh") &&
      CSS.supports("selector(:has(a))") &&
      window.Intl &&
      Intl.Segmenter
    );
  }

  function language() {
    var tags = navigator.languages || [navigator.language || ""];
    for (var index = 0; index < tags.length; index++) {
      var code = tags[index].slice(0, 2).toLowerCase();
      if (WORDS[code]) return code;
    }
    return "en";
  }

  /** @param {string[]} keys */
  function say(keys) {
    var code = language();
    var message = document.createElement("div");
    message.className = "page narrow";
    message.setAttribute("role", "alert");
    for (var index = 0; index < keys.length; index++) {
      var line = message.appendChild(document.createElement(index === 0 ? "h2" : "p"));
      line.appendChild(document.createTextNode(WORDS[code][keys[index]]));
    }
    document.documentElement.lang = code;
    document.getElementsByTagName("main")[0].appendChild(message);
  }

  function sayNotLoaded() {
    say(["notLoaded"]);
  }

  if (!isRecentEnough()) return say(["tooOld", "needs", "advice"]);
  var app = document.createElement("script");
  app.type = "module";
  app.src = /** @type {HTMLLinkElement} */ (document.getElementById("app-script")).href;
  app.addEventListener("error", sayNotLoaded);
  addEventListener("notloaded", sayNotLoaded);
  document.head.appendChild(app);
})();
