export default {
  "kraby.creature.blue": "blå krabba",
  "kraby.creature.green": "grön krabba",
  "kraby.creature.orange": "orange krabba",
  "kraby.creature.pink": "rosa krabba",
  "kraby.creature.yellow": "gul krabba",
  "kraby.from.top": "uppifrån",
  "kraby.from.bottom": "nerifrån",
  "kraby.from.left": "från vänster",
  "kraby.from.right": "från höger",

  "kraby.sea":
    "Havet. Piltangenterna flyttar, Page Down går till nästa landningsplats och Retur förhandsvisar draget.",
  "kraby.cell": "{what}, rad {row}, kolumn {column}",
  "kraby.cell.empty": "tom",
  "kraby.cell.landing": "landningsplats",
  "kraby.cell.island": "ö",
  "kraby.hand": "Dina brickor",
  "kraby.bag": { one: "{count} bricka i påsen", other: "{count} brickor i påsen" },
  "kraby.points": { one: "{count} poäng", other: "{count} poäng" },
  "kraby.stall": {
    one: "{colour}: värd {value}, {count} figur kvar",
    other: "{colour}: värd {value}, {count} figurer kvar",
  },
  "kraby.hold": "Lastrum ×{hold}",
  "kraby.hold.empty": "Lastrum ×{hold}: tomt.",
  "kraby.hold.full": "Lastrum ×{hold}: {colour}.",
  "kraby.effect": "Värdet för {colour} går från {before} till {after}.",
  "kraby.no_landing":
    "Där kan ingen bricka stanna. Den glider in från kanten tills det tar stopp: tryck på en ring.",
  "kraby.no_cargo": "Ett tomt skepp",

  "kraby.sum.how":
    "Ange vad som finns i varje lastrum. Räkna sedan de färgernas grupper på brädet, efter storlek. Par ger inga poäng.",
  "kraby.sum.size": "Grupper om {size}",
  "kraby.sum.blue": "Blå",
  "kraby.sum.green": "Grön",
  "kraby.sum.orange": "Orange",
  "kraby.sum.pink": "Rosa",
  "kraby.sum.yellow": "Gul",
  "kraby.advice.points": "Grupper om 1, 2, 3, 4, 5+ ger −1, 0, 1, 3, 5",
  "kraby.advice.tile": "Välj en bricka. Stora grupper i färger som du lastar ger poäng.",
  "kraby.advice.cell": "Tryck på en ring för att se brickan där",
  "kraby.advice.cargo": "Välj en bricka. Stora grupper i ditt skepps färger ger dig poäng.",
  "kraby.do.slide": "Skjut in",
  "kraby.do.slide-claim": "Skjut in och lasta",
  "kraby.do.claim": "Lasta",
  "kraby.do.pass": "Inte nu",
  "kraby.do.slide-only": "Bara skjut in",

  "kraby.prompt.slide": "Din tur: skjut in en bricka",
  "kraby.prompt.claim": "Välj figur och lastrum, eller passa",
  "kraby.prompt.slide.other": "{name} skjuter in en bricka",
  "kraby.prompt.claim.other": "{name} får lasta en figur",
  "kraby.prompt.full": "Grupperna räknas",

  "kraby.log.slid": "{name} skjuter in en {colour} {side}, till rad {row}, kolumn {column}.",
  "kraby.log.claimed": "{name} lastar en {colour} i lastrum ×{hold}.",

  "kraby.refusal.wrong_phase": "Skjut in en bricka först, och lasta eller passa sedan.",
  "kraby.refusal.not_in_hand": "Du har ingen {colour} på handen.",
  "kraby.refusal.no_such_line": "Brädet har ingen sådan rad eller kolumn.",
  "kraby.refusal.slides_off": "Linjen är tom, så brickan skulle glida av brädet.",
  "kraby.refusal.entry_blocked": "Linjens första ruta är upptagen, så ingen bricka kommer in.",
  "kraby.refusal.unfillable_space": "Det skulle stänga in en tom ruta som aldrig kan fyllas.",
  "kraby.refusal.ship_full": "Du har redan lastat så många figurer som du får.",
  "kraby.refusal.hold_taken": "Ditt lastrum ×{hold} har redan en figur.",
  "kraby.refusal.colour_already_claimed": "Du har redan en {colour} på ditt skepp.",
  "kraby.refusal.no_figure_left": "Det finns ingen {colour} kvar att lasta.",
  "kraby.refusal.no_hold_for_colour": "Andra spelare har den här figuren i varje lastrum som du har kvar.",
  "kraby.refusal.rival_has_same_hold": "En annan spelare har redan en {colour} i lastrum ×{hold}.",

  "kraby.hint.grow_group":
    "Gruppen med {colour} växer till {size}. Större grupper ger mer, upp till fem brickor.",
  "kraby.hint.start_group": "Börja en ny grupp med {colour} här. Det kostar en poäng nu, men den kan växa.",
  "kraby.hint.block_group":
    "Det här tar plats från en grupp med {colour} som hjälper en motståndare mer än dig.",
  "kraby.hint.strand_tile":
    "En ensam bricka kostar en poäng, och {colour} hjälper en motståndare mer än dig.",
  "kraby.hint.merge_groups":
    "Ihopslagna ger grupperna med {colour} mindre, vilket drabbar en motståndare mest.",
  "kraby.hint.waste_tile":
    "Gruppen med {colour} är redan full, så en bricka till ger inget åt en motståndare.",
  "kraby.hint.spare_tile": "Här gör en {colour} minst skada.",
  "kraby.hint.claim_now":
    "Lasta en {colour} i lastrum ×{hold} innan någon annan gör det: utsikterna är goda.",
  "kraby.hint.claim_last_chance":
    "Dina drag håller på att ta slut, och en {colour} är bästa valet för ×{hold}.",
  "kraby.hint.wait_to_claim":
    "Vänta. En last går inte att ångra, och den visar de andra vilken färg de ska förstöra.",
  "kraby.hint.nothing_to_claim": "Ingen figur som du kan lasta lär ge dig poäng.",
  "kraby.hint.join_groups": "Det här slår ihop grupper med {colour} och höjer färgens värde med {points}.",
  "kraby.hint.block_unclaimed": "Det här tar plats från en grupp med {colour}, som du inte har lastat.",
  "kraby.hint.block_at_a_cost":
    "En ensam bricka kostar en poäng, men den här tar plats från en grupp med {colour}.",
  "kraby.hint.spoil_unclaimed": "Det här sänker värdet för {colour}, som du inte har lastat.",
  "kraby.hint.claim_for_later": "Lasta en {colour} i lastrum ×{hold}. Den ger inget än, men hinner växa.",
  "kraby.hint.looks_best": "Vägt mot vad som kan följa ser det här draget bäst ut.",

  "kraby.how.slide.title": "Skjut in en bricka",
  "kraby.how.slide.text":
    "På din tur skjuter du in en av dina sex hemliga brickor från valfri sida. Den stannar mot första brickan eller ön, och du drar en ny.",
  "kraby.how.groups.title": "Bygg grupper",
  "kraby.how.groups.text":
    "Brickor i samma färg som ligger kant i kant är en grupp. En färg är värd summan av sina grupper: en ensam bricka kostar en poäng, och fem eller fler ger fem.",
  "kraby.how.claim.title": "Lasta ditt skepp",
  "kraby.how.claim.text":
    "Bara färgerna på ditt skepp ger poäng, gånger sitt lastrum. Efter ett drag får du lasta en figur, för gott: tre totalt, eller två med fyra spelare. Du får inte ha en färg två gånger, eller i samma lastrum som en motståndare.",
  "kraby.how.gaps.title": "Fyll havet",
  "kraby.how.gaps.text":
    "Du får inte stänga in en ruta som ingen bricka kan nå. När brädet är fullt vinner det värdefullaste skeppet.",

  "kraby.urge.rivals": "Dags att lasta? Varje figur som andra tar minskar ditt val.",
  "kraby.urge.late": {
    one: "Lasta snart: {count} drag kvar, och ett tomt lastrum ger 0.",
    other: "Lasta snart: {count} drag kvar, och ett tomt lastrum ger 0.",
  },
  "kraby.urge.last-chance": "Lasta det här draget, annars blir ett lastrum tomt.",

  "kraby.tip.slide": "Brickan glider in från kanten tills det tar stopp. Ringarna visar var.",
  "kraby.tip.groups": "Grannar i samma färg är en grupp. En ensam ger −1, fem eller fler +5.",
  "kraby.tip.claim": "En lastad färg ger sitt värde gånger lastrummet. Det är för gott, så du får vänta.",
  "kraby.tip.rival": "Du får ta en motståndares färg, men inte i samma lastrum.",
  "kraby.tip.gaps": "Ringen saknas där en bricka skulle stänga in en tom ruta.",
  "kraby.tip.end": "Spelet slutar när havet är fullt. Det värdefullaste skeppet vinner.",

  "kraby.lesson.slide": "Tryck på en av dina brickor, sedan på en ring vid ön och på Skjut in.",
  "kraby.lesson.group": "Ditt skepp bär orange. Gör de fyra orange brickorna till en grupp på fem.",
  "kraby.lesson.spoil": "{rival} bär rosa. Skjut in en rosa bricka där den inte rör någon annan rosa.",
  "kraby.lesson.join": "Man börjar med tomt skepp. Förena de gröna och tryck på ”Skjut in och lasta”.",
  "kraby.lesson.claim": "Grön är värd 5. Tryck på den runda gröna figuren, sedan ×3 och Lasta.",
  "kraby.lesson.wait": "Ingen annan färg ser bra ut än. Tryck på ”Inte nu”.",
  "kraby.lesson.last": "En ruta är kvar. Skjut in den sista brickan.",

  "kraby.lesson.slide.why": "Brickan glider in från kanten tills det tar stopp. Ensam ger den sin färg −1.",

  "kraby.lesson.group.why":
    "Större grupper är värda mer. Fem orange är värda 5, och i lastrum ×3 ger det 15.",

  "kraby.lesson.spoil.why": "Sprid ut motståndarnas färger. Den ensamma rosa brickan kostar {rival} 3 poäng.",

  "kraby.lesson.claim.why":
    "Bara färger som du lastar ger poäng, gånger lastrummet. Ingen annan får nu grön i ×3.",

  "kraby.lesson.wait.why": "En last är för gott, så du får vänta. Men ett tomt lastrum ger inget.",

  "kraby.lesson.last.why": "När havet är fullt räknas grupperna. Det värdefullaste skeppet vinner!",

  "kraby.replay.previous": "Föregående drag",
  "kraby.replay.next": "Nästa drag",

  "kraby.cell.group": "{cell}, grupp om {size}",
  "kraby.speak.hand": "Dina brickor: {tiles}.",
  "kraby.speak.no_tiles": "Du har inga brickor.",
  "kraby.speak.groups": "Gruppernas storlek: {sizes}.",
  "kraby.speak.empty": "Tomma rutor: {count}.",
  "kraby.feat.group": "Byggde en grupp på {count}",
  "kraby.feat.group.best": "Största gruppen",
  "kraby.feat.catch": "{count} poäng i ett lastrum",
  "kraby.feat.catch.best": "Bästa fångsten",
  "kraby.feat.slide": { one: "Sköt en bricka {count} ruta", other: "Sköt en bricka {count} rutor" },
  "kraby.feat.slide.best": "Längsta glidningen",
};
