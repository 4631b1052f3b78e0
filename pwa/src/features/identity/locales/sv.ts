export default {
  "name.tooLong": "Ett namn kan ha högst {most} tecken. Det här har {count}.",
  "name.blank": "Skriv ett namn som syns.",
  "who.guest": "Den här mobilen tillhör {name}. Du spelar på den som gäst.",
  "who.rename": "Jag är {name}: byt mitt namn",
  "who.renameNote": "Det ändras vid alla dina bord.",
  "storage.blocked":
    "Webbläsaren låter inte Tableside minnas dig, så du förlorar din plats om sidan laddas om. Tillåt kakor och webbplatsdata här, eller använd en annan webbläsare.",
  "recovery.offer": "Skydda din plats",
  "recovery.why":
    "En webbläsare kan glömma dig: Safari gör det efter en vecka utan besök. En återställningskod ger dig dina spel tillbaka.",
  "recovery.notNow": "Nej tack",
  "recovery.replace": "Byt min återställningskod",
  "recovery.replaceWarning": "Du har redan en återställningskod. Den slutar gälla när du skapar en ny.",
  "guests.title": "Gäster på den här mobilen",
  "guests.delete": "Radera {name}",
  "guests.deleteWarning":
    "Namnet raderas från servern och från gamla bord. Botar spelar klart gästens pågående spel. Det går inte att ångra.",
  "guests.isYou": "Det är du, och du är redan med. Ge en annan {name} ett eget namn, till exempel {name} B.",
};
