export default {
  "push.label": "Avisera mig",
  "push.note":
    "När ett spel i omgångar väntar på dig, närmar sig tidsgränsen eller tar slut, och vid utmaningar och meddelanden.",
  "push.needsHttps": "Aviseringar kräver HTTPS.",
  "push.needsInstall": "På iPhone och iPad fungerar aviseringar bara i den installerade appen.",
  "push.unsupported": "Den här webbläsaren saknar aviseringar.",
  "install.title": "Ha det nära till hands",
  "install.why": "Från hemskärmen öppnas Tableside med ett tryck och i helskärm.",
  "install.action": "Installera appen",
  "install.ios":
    "Tryck på Dela och sedan ”Lägg till på hemskärmen”. Använd ”Flytta till en annan enhet” i Inställningar för att ta med dina bord.",
  "install.byMenu": "Välj ”Installera” eller ”Lägg till på startskärmen” i webbläsarens meny.",
  "install.needsHttps": "Installation kräver HTTPS. Alla spel fungerar ändå.",
  "update.ready": "En ny version är klar.",
  "update.now": "Uppdatera",
  "error.push_denied": "Webbläsaren blockerar aviseringar från den här sidan.",
  "error.push_failed": "Webbläsaren nådde inte sin aviseringstjänst.",
};
