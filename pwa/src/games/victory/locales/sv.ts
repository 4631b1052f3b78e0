export default {
  "victory.colour.blue": "blå",
  "victory.colour.green": "grön",
  "victory.colour.orange": "orange",
  "victory.colour.purple": "lila",
  "victory.colour.red": "röd",
  "victory.colour.yellow": "gul",
  "victory.card": "{colour} {number}",
  "victory.card.victory": "Victory",
  "victory.hand": "Dina kort",
  "victory.scale": "Skalan, svagaste färgen först",
  "victory.track": "Banan. Mål: {goal}. Victory-rutor: {squares}. Röda från {red}.",
  "victory.pawn": "{name}, på ruta {square}",
  "victory.led": "utspel",
  "victory.reached": "Ruta {square} av {goal}",
  "victory.tricks": { one: "{count} vunnet stick", other: "{count} vunna stick" },
  "victory.deals": { one: "Loppet tog {count} giv.", other: "Loppet tog {count} givar." },
  "victory.again": "Tryck igen",

  "victory.caption.first": "Vinn stick och nå ruta {goal} först",
  "victory.caption.winning": "Stick {number} av {of}: {name} leder",
  "victory.caption.won": "{name} tar sticket",
  "victory.advice.swap": "Tryck på två färger på skalan",
  "victory.advice.advance": "Tryck på en pjäs för att knuffa, eller",
  "victory.advice.push": "Tryck igen för att ångra, eller",
  "victory.do.advance": "Gå till {square}",
  "victory.do.push": "Knuffa {name} till {square}",
  "victory.do.place": "Lägg",
  "victory.do.swap": "Byt",
  "victory.not_now.turn": "Vänta på din tur innan du spelar ett kort.",
  "victory.not_now.advance": "Gå först framåt, eller knuffa en motståndare.",
  "victory.not_now.place": "Lägg först en färg på skalan.",
  "victory.not_now.swap": "Byt först plats på två färger på skalan.",

  "victory.prompt.lead": "Din tur: spela ut valfritt kort",
  "victory.prompt.follow": "Din tur: följ {colour} färg",
  "victory.prompt.any": "Din tur: spela valfritt kort",
  "victory.prompt.advance": "Gå framåt, eller knuffa någon bakåt",
  "victory.prompt.place": "Välj den nya starkaste färgen",
  "victory.prompt.swap": "Byt plats på två färger på skalan",
  "victory.prompt.play.other": "{name} väljer ett kort",
  "victory.prompt.advance.other": "{name} får gå eller knuffa",
  "victory.prompt.scale.other": "{name} ändrar skalan",

  "victory.log.dealt": "{name} ger sju kort var.",
  "victory.log.played": "{name} spelar {card}.",
  "victory.log.won": "{name} tar sticket med {card}.",
  "victory.log.pushes": "{name} knuffar {rival}.",
  "victory.log.forward": "{name} går till ruta {square}.",
  "victory.log.back": "{name} backar till ruta {square}.",
  "victory.log.placed": "{name} lägger {colour} färg överst på skalan.",
  "victory.log.swapped": "{name} byter plats på {colour} och {other}.",

  "victory.refusal.wrong_phase": "Det går inte i den här delen av sticket.",
  "victory.refusal.not_in_hand": "Du har inte {card} på handen.",
  "victory.refusal.must_follow_colour":
    "Du måste följa {colour} färg så länge du kan, eller spela ett Victory-kort.",
  "victory.refusal.cannot_push": "Du kan bara knuffa en motståndare som står på en röd ruta.",
  "victory.refusal.already_on_scale": "Skalan har redan {colour} färg. Lägg en ny.",
  "victory.refusal.must_place": "Skalan är inte full än, så du måste lägga en ny färg.",
  "victory.refusal.must_swap": "Alla sex färger ligger på skalan, så du måste byta plats på två.",
  "victory.refusal.same_colour": "Välj två olika färger att byta.",

  "victory.hint.only_card": "Du kan bara spela ett kort: {card}.",
  "victory.hint.lead_strong": "Spela ut {card}: kortet har god chans att ta sticket.",
  "victory.hint.lead_low": "Spela ut {card} och spara dina bättre kort till senare.",
  "victory.hint.lead_victory": "Spela ut ett Victory-kort: bara ett annat Victory-kort slår det.",
  "victory.hint.take_trick": "Spela {card}: det slår alla kort i sticket hittills.",
  "victory.hint.trump": "Du kan inte följa färg, och {colour} är starkare på skalan.",
  "victory.hint.play_victory": "Ett Victory-kort slår allt som spelats hittills. Sticket är värt det.",
  "victory.hint.throw_away": "Du kan inte ta sticket, så saka {card}.",
  "victory.hint.hold_back": "Släpp sticket med {card}: ditt vinnande kort gör mer nytta senare.",
  "victory.hint.advance": "Du vinner mer på att gå framåt än på att knuffa.",
  "victory.hint.reach_goal": "Gå framåt: det här steget når målet.",
  "victory.hint.push_rival": "Knuffa tillbaka den här motståndaren, som är för nära målet.",
  "victory.hint.place_own_colour": "Lägg {colour} överst: dina kort i den färgen slår alla andra färger.",
  "victory.hint.place_spare_colour": "Lägg {colour}: av färgerna som är kvar bör den kosta dig minst stick.",
  "victory.hint.raise_own_colour": "Flytta upp {colour} över {other}: du har bättre kort i den färgen.",
  "victory.hint.harmless_swap": "Du måste byta, och {colour} och {other} bör kosta dig minst stick.",
  "victory.hint.looks_best": "Vägt mot vad som kan följa ser det här draget bäst ut.",
  "victory.hint.lead_top_colour":
    "Spela ut {card}: {colour} är överst på skalan, så bara ett högre kort i färgen eller ett Victory-kort slår det.",
  "victory.hint.lead_best": "Spela ut {card}: du har inget starkare kort.",
  "victory.hint.raise_long_colour": "Flytta upp {colour} över {other}: du har fler kort i den färgen.",

  "victory.how.trick.title": "Vinn stick, gå framåt",
  "victory.how.trick.text":
    "Alla spelar ett kort, i den utspelade färgen om de kan. Högsta kortet i den färgen vinner, och vinnarens pjäs hoppar till nästa lediga ruta.",
  "victory.how.scale.title": "Skalan ger trumf",
  "victory.how.scale.text":
    "Landar du på en V-ruta lägger du en ny färg överst på skalan, eller byter två när den är full. En färg på skalan slår alla under sig, och alla som inte ligger där.",
  "victory.how.victory.title": "Victory slår allt",
  "victory.how.victory.text":
    "Du får alltid spela ett Victory-kort. Det finns tre, och det sista i ett stick tar det. När ett spelas ut får man lägga vad som helst.",
  "victory.how.finish.title": "Det röda upploppet",
  "victory.how.finish.text":
    "Vinner du ett stick på en röd ruta får du i stället för att gå knuffa tillbaka en motståndare som också står på rött. Först till flaggan vinner.",

  "victory.scale.title": "Trumfskala",
  "victory.scale.weaker": "← svagare",
  "victory.scale.stronger": "starkare →",

  "victory.why.victory": "Ett Victory-kort slår alla färger.",
  "victory.why.last_victory": "Det sist spelade Victory-kortet vinner.",
  "victory.why.led": "Utspelsfärgen är {colour}.",
  "victory.why.highest": "Högst i utspelsfärgen är {card}.",
  "victory.why.not_outranked": "Högst i utspelsfärgen {colour}, och {other} var inte starkare.",
  "victory.why.scale": "Skalan gjorde {colour} starkare än {other}.",
  "victory.why.scale_highest": "Högst i {colour}, som skalan gjorde starkare än {other}.",

  "victory.tip.lead": "Alla spelar ett kort. Vinn sticket, så går din pjäs framåt.",
  "victory.tip.follow": "Du måste följa färg om du kan. Högre slår lägre.",
  "victory.tip.discard":
    "Utan utspelsfärgen spelar du valfritt. Bara en färg som är starkare på skalan slår den.",
  "victory.tip.scale": "En färg på skalan slår dem under och dem utanför, oavsett siffror.",
  "victory.tip.victory": "Spela ditt V-kort när du vill. Bara ett senare V slår det.",
  "victory.tip.jump": "En pjäs hoppar över andra, till nästa lediga ruta.",
  "victory.tip.red": "Vinner du ett stick på rött får du knuffa en motståndare på rött i stället för att gå.",
  "victory.tip.place": "På en V-ruta väljer du starkaste färgen. Ta en som du har på hand.",
  "victory.tip.swap": "Skalan är full, så på en V-ruta byter du nu plats på två färger.",

  "victory.lesson.follow":
    "{rival} spelade ut blå 5. Slå den med en högre blå: tryck på kortet, och sedan igen.",
  "victory.lesson.jump": "Den som tar ett stick spelar ut i nästa. Spela ut ditt högsta kort.",
  "victory.lesson.place": "På en V-ruta väljer du starkaste färgen. Du har två röda: tryck på röd och Lägg.",
  "victory.lesson.trump": "Du har ingen grön, så du får spela vad du vill. Ta sticket!",
  "victory.lesson.victory": "{rival} spelade ut högsta röda. Bara ett av dina kort slår den.",
  "victory.lesson.swap": "Skalan är full och du har gula. Tryck på gul och grön på skalan, sedan Byt.",
  "victory.lesson.push": "Du tog ett stick, men {rival} står vid flaggan. Tryck på pjäsen och knuffa den.",
  "victory.lesson.finish": "Du tog ett stick till, precis bakom {rival}. Gå framåt den här gången.",

  "victory.lesson.follow.why": "Följ färg om du kan. Högsta kortet tar sticket, och den pjäsen går framåt.",

  "victory.lesson.jump.why": "En pjäs hoppar över andra till nästa lediga ruta. Det här är en V-ruta!",

  "victory.lesson.place.why":
    "Varje V-ruta lägger en ny färg överst på skalan. Röd slår nu alla andra färger.",

  "victory.lesson.trump.why": "Även en låg röd slår grön 11, för röd ligger på skalan men inte grön.",

  "victory.lesson.victory.why": "Ett Victory-kort får spelas när som helst och slår alla färger.",

  "victory.lesson.swap.why": "När skalan är full byter en V-ruta två färger. Nu är gul starkast.",

  "victory.lesson.push.why":
    "Tar du ett stick på rött får du knuffa en motståndare på rött i stället för att gå.",

  "victory.lesson.finish.why": "Första pjäsen till flaggan vinner, med ett steg eller ett hopp!",

  "victory.replay.previous": "Föregående stick",
  "victory.replay.next": "Nästa stick",

  "victory.speak.hand": "Dina kort: {cards}.",
  "victory.speak.no_cards": "Du har inga kort.",
  "victory.speak.playable": "Du får spela {cards}.",
  "victory.speak.no_trick": "Inget kort har spelats.",
  "victory.speak.scale": "Skalan, svagaste färgen först: {colours}.",
  "victory.speak.no_scale": "Skalan är tom.",
  "victory.speak.goal": "Målet är ruta {goal}.",
};
