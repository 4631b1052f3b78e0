export default {
  "settings.title": "Inställningar",
  "settings.you": "Du",
  "settings.saved": "Namnet är sparat.",
  "settings.thisDevice": "Den här enheten",
  "settings.language": "Språk",
  "settings.sound": "Ljud",
  "settings.vibration": "Vibration",
  "settings.oneTouch": "Spela ett kort med ett tryck",
  "settings.oneTouchNote": "I Victory. Annars lyfter första trycket bara kortet.",
  "settings.awake": "Att hålla skärmen tänd kräver HTTPS.",
  "settings.otherDevices": "Andra enheter",
  "settings.noAccount":
    "Det finns inga konton: dina platser och vinster hör till den här webbläsaren. Med en kod tar du dem med dig.",
  "settings.signOut": "Logga ut mina andra enheter",
  "settings.signOutWarning":
    "Återställningskoden som du skrev upp slutar också gälla. Du får en ny att skriva upp.",
  "settings.signedOut": "Dina andra enheter är utloggade, och dina gamla koder gäller inte längre.",
  "settings.leaving": "Lämna för gott",
  "settings.delete": "Radera min spelare",
  "settings.deleteWarning":
    "Ditt namn raderas från servern och från gamla bord, liksom namnen på spelare du lagt till på mobilen. Botar spelar klart dina pågående spel. Det går inte att ångra.",
  "settings.deleted": "Din spelare är raderad.",
  "settings.notDeleted":
    "Inget raderades: den här enheten har loggats ut. Använd en som fortfarande är inloggad.",
  "transfer.move": "Flytta till en annan enhet",
  "transfer.moveHow":
    "Skanna det här på den andra enheten, eller skriv koden under Inställningar där eller i den installerade appen. Den gäller en gång, i tio minuter.",
  "transfer.qr": "QR-kod för att flytta till en annan enhet",
  "transfer.makeRecovery": "Skapa en återställningskod",
  "transfer.recovery": "Återställningskod",
  "transfer.recoveryHow":
    "Skriv upp den och håll den hemlig. Anger du den under Inställningar får du tillbaka din spelare på vilken enhet som helst. Den ersätter tidigare koder.",
  "transfer.haveCode": "Har du en kod?",
  "transfer.welcome": "Fortsätt på den här enheten",
  "transfer.code": "Flytt- eller återställningskod",
  "transfer.replaces": "Enheten slutar då att vara {name}.",
  "transfer.switch": "Byt spelare",
  "transfer.dropsGames":
    "På den här enheten finns spel för {name}. En annan spelares kod tar bort dem härifrån.",
  "transfer.dropsOpen": { one: "{count} är inte färdigspelat.", other: "{count} är inte färdigspelade." },
  "transfer.wayBack": "Den spelarens återställningskod ger dem tillbaka.",
  "transfer.noWayBack": "Skapa först en återställningskod under Inställningar, så kan du få tillbaka dem.",
  "transfer.use": "Använd koden",
  "transfer.done": "Välkommen tillbaka, {name}.",
  "settings.textSize": "Textstorlek",
  "settings.contrast": "Hög kontrast",
  "transfer.dropsRooms":
    "Den här enheten har rummen för {name}. En annan spelares kod tar bort dem härifrån.",
  "transfer.dropsHost": {
    one: "{name} är ensam värd för ett rum, som ingen annan då kan sköta.",
    other: "{name} är ensam värd för {count} rum, som ingen annan då kan sköta.",
  },
  "settings.server": "Din server",
  "settings.serverTools": "Öppna ägarens verktyg",
};
