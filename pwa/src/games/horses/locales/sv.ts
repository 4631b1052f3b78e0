export default {
  "horses.colour.blue": "blå",
  "horses.colour.green": "grön",
  "horses.colour.orange": "orange",
  "horses.colour.purple": "lila",
  "horses.colour.red": "röd",
  "horses.colour.yellow": "gul",
  "horses.tile.single": "{first} häst",
  "horses.tile.pair": "{first} och {second} häst",
  "horses.tile.rosette": "rosett {number}",
  "horses.taken": "{tile}, vunnen av {name}",
  "horses.dice": "Tärningarna visar {first} och {second}.",
  "horses.roll": "Slå",
  "horses.look": "Titta",
  "horses.tiles": { one: "{count} bricka", other: "{count} brickor" },
  "horses.horses": { one: "{count} häst", other: "{count} hästar" },
  "horses.rosettes": { one: "{count} rosett", other: "{count} rosetter" },
  "horses.done": "klar",

  "horses.first": "Ta hästen på tärningarna",
  "horses.first.note": "Är den borta, ta den lägsta rosetten.",
  "horses.own.right": "Rätt, på {time}",
  "horses.own.right.note": "Var någon snabbare?",
  "horses.own.right.handicap": "Ditt handikapp lägger till {time}.",
  "horses.own.wrong": "Inte den",
  "horses.own.wrong.note": "Du får vänta till nästa slag.",
  "horses.nobody": "Ingen tog rätt",
  "horses.counted": "Du: {sum} = {time}",
  "horses.nobody.note": "Målet: {tile}.",
  "horses.won.in": "{name} vinner på {time}",
  "horses.won.by": "{name} vinner med {time}",
  "horses.won.note": "Priset: {tile}.",
  "horses.won.stolen": "Och tar en häst från {name}",

  "horses.prompt.roll": "Din tur att slå",
  "horses.prompt.look": "Redo? Titta och ta inom 20 s",
  "horses.prompt.grab": "Ta hästen, eller lägsta rosetten!",
  "horses.prompt.rolling": "{name} ska slå",
  "horses.prompt.waiting": {
    one: "Runda {round}: {count} spelare kvar",
    other: "Runda {round}: {count} spelare kvar",
  },

  "horses.log.rolled": "{name} slår.",
  "horses.log.missed": "Tiden tar slut för {name}.",
  "horses.log.interrupted": "Servern var borta, så {name} får titta igen.",
  "horses.log.nobody": "Ingen tar rätt. Målet: {tile}.",
  "horses.log.won": "{name} vinner på {time}: {tile}.",
  "horses.log.margin": "Marginalen är {time}.",
  "horses.log.stolen": "{name} förlorar en {tile}.",

  "horses.refusal.wrong_phase": "Det går inte i den här delen av rundan.",
  "horses.refusal.too_early": "Vänta tills tärningarna visas.",
  "horses.refusal.round_over": "För sent: rundan är slut.",
  "horses.refusal.not_in_middle": "Den brickan ligger inte kvar i mitten.",

  "horses.how.grab.title": "Ta hästen",
  "horses.how.grab.text":
    "Två tärningar visar två färger. Alla tävlar om att trycka på hästen i de färgerna. Den snabbaste vinner den och slår nästa gång.",
  "horses.how.once.title": "Ett tryck per runda",
  "horses.how.once.text":
    "Samma färg två gånger betyder den enfärgade hästen. Ett feltryck kostar inget, men du får vänta till nästa slag.",
  "horses.how.rosette.title": "Borta? Ta en rosett",
  "horses.how.rosette.text":
    "Om någon redan har hästen trycker du på den lägsta rosetten. Vinnaren tar också hästen från ägaren.",
  "horses.how.end.title": "Flest brickor vinner",
  "horses.how.end.text":
    "Spelet slutar med den femte rosetten. Hästar och rosetter är värda en poäng var. Tiden mäts på din egen skärm, så lite fördröjning gör inget.",

  "horses.counted.handicap": "{time} handikapp",
  "horses.counted.lag": "{time} nätfördröjning",

  "horses.tie.more": "{name} och {other} har lika många brickor. {name} går före med fler rosetter.",
  "horses.tie.higher":
    "{name} och {other} har lika många brickor och rosetter. {name} går före med den högre rosetten.",

  "horses.tip.gone": "Är hästen på tärningarna borta tar du den lägsta rosetten.",
  "horses.tip.double": "Samma färg två gånger betyder hästen i bara den färgen.",
  "horses.tip.steal": "Den som vinner en rosett tar också hästen från ägaren.",
  "horses.tip.last": "Sista rosetten avslutar spelet. Flest brickor vinner.",

  "horses.lesson.roll": "Tryck på Slå för att kasta de två tärningarna.",
  "horses.lesson.pair": "Tryck på hästen som har tärningarnas båda färger.",
  "horses.lesson.again": "En gång till. Vilken häst är det nu?",
  "horses.lesson.double": "Samma färg två gånger! Tryck på hästen i bara den färgen.",
  "horses.lesson.rosette": "{rival} har redan den hästen. Tryck på den lägsta rosetten.",
  "horses.lesson.last": "Den här hästen är också borta. Vad trycker du på?",

  "horses.lesson.pair.why":
    "Alla letar efter hästen på tärningarna. Den snabbaste vinner den och slår sedan.",

  "horses.lesson.again.why": "Du har ett tryck per runda, så titta först. Formerna stämmer också.",

  "horses.lesson.double.why": "Två lika tärningar betyder den enfärgade hästen.",

  "horses.lesson.rosette.why": "Är hästen borta tar du den lägsta rosetten. Du får hästen från ägaren också.",

  "horses.lesson.last.why": "Den femte rosetten avslutar spelet. Den som har flest brickor vinner!",

  "horses.review.won": "vunnen",
  "horses.review.best": "Snabbast: {time}.",
  "horses.review.note": "Tider för rätta tag, utan handikapp. En krona visar en vunnen runda.",

  "horses.replay.previous": "Föregående runda",
  "horses.replay.next": "Nästa runda",

  "horses.speak.no_dice": "Tärningarna visas inte än.",
  "horses.speak.gone": "Borta från mitten: {tiles}.",
  "horses.feat.quickest": "Tog en bricka på {seconds}\u00a0s",
  "horses.feat.quickest.best": "Snabbaste handen",
  "horses.feat.run": "Vann {count} rundor i rad",
  "horses.feat.run.best": "Längsta sviten",
  "horses.feat.stolen": { one: "Knep {count} häst", other: "Knep {count} hästar" },
  "horses.feat.stolen.best": "Värsta hästtjuven",
  "horses.feat.right": { one: "Hittade {count} rätt bricka", other: "Hittade {count} rätta brickor" },
  "horses.feat.right.best": "Skarpaste ögat",
};
