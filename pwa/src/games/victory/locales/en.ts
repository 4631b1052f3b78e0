export default {
  "victory.colour.blue": "blue",
  "victory.colour.green": "green",
  "victory.colour.orange": "orange",
  "victory.colour.purple": "purple",
  "victory.colour.red": "red",
  "victory.colour.yellow": "yellow",
  "victory.card": "{colour} {number}",
  "victory.card.victory": "Victory",
  "victory.hand": "Your cards",
  "victory.scale": "The scale, weakest colour first",
  "victory.track": "The track. Goal: {goal}. Victory squares: {squares}. Red from {red}.",
  "victory.pawn": "{name}, on square {square}",
  "victory.led": "led",
  "victory.reached": "Square {square} of {goal}",
  "victory.tricks": { one: "{count} trick won", other: "{count} tricks won" },
  "victory.deals": { one: "The race took {count} deal.", other: "The race took {count} deals." },
  "victory.again": "Tap again",

  "victory.caption.first": "Win tricks to race to square {goal}",
  "victory.caption.winning": "Trick {number} of {of}: {name} is winning",
  "victory.caption.won": "{name} takes the trick",
  "victory.advice.swap": "Tap two colours on the scale",
  "victory.advice.advance": "Tap a rival’s pawn to push it, or",
  "victory.advice.push": "Tap it again to undo, or",
  "victory.do.advance": "Advance to {square}",
  "victory.do.push": "Push {name} to {square}",
  "victory.do.place": "Place",
  "victory.do.swap": "Swap",
  "victory.not_now.turn": "Wait for your turn to play a card.",
  "victory.not_now.advance": "First advance, or push a rival.",
  "victory.not_now.place": "First place a colour on the scale.",
  "victory.not_now.swap": "First swap two colours on the scale.",

  "victory.prompt.lead": "Your turn: lead any card",
  "victory.prompt.follow": "Your turn: follow {colour}",
  "victory.prompt.any": "Your turn: play any card",
  "victory.prompt.advance": "Advance, or push a rival back",
  "victory.prompt.place": "Pick the new strongest colour",
  "victory.prompt.swap": "Swap two colours on the scale",
  "victory.prompt.play.other": "{name} is choosing a card",
  "victory.prompt.advance.other": "{name} may advance or push",
  "victory.prompt.scale.other": "{name} is changing the scale",

  "victory.log.dealt": "{name} deals seven cards each.",
  "victory.log.played": "{name} plays {card}.",
  "victory.log.won": "{name} takes the trick with {card}.",
  "victory.log.pushes": "{name} pushes {rival}.",
  "victory.log.forward": "{name} advances to square {square}.",
  "victory.log.back": "{name} goes back to square {square}.",
  "victory.log.placed": "{name} puts {colour} on top of the scale.",
  "victory.log.swapped": "{name} swaps {colour} and {other}.",

  "victory.refusal.wrong_phase": "You cannot do that at this point of the trick.",
  "victory.refusal.not_in_hand": "You do not have {card} in your hand.",
  "victory.refusal.must_follow_colour": "You must follow {colour} while you can, or play a Victory card.",
  "victory.refusal.cannot_push": "You can only push a rival who stands on a red square.",
  "victory.refusal.already_on_scale": "The scale already has {colour}. Place a new colour.",
  "victory.refusal.must_place": "The scale is not full yet, so you must place a new colour.",
  "victory.refusal.must_swap": "All six colours are on the scale, so you must swap two.",
  "victory.refusal.same_colour": "Choose two different colours to swap.",

  "victory.hint.only_card": "You have only one card to play: {card}.",
  "victory.hint.lead_strong": "Lead {card}: it has a good chance of taking the trick.",
  "victory.hint.lead_low": "Lead {card}, and keep your better cards for later tricks.",
  "victory.hint.lead_victory": "Lead a Victory card: only another Victory card can beat it.",
  "victory.hint.take_trick": "Play {card}: it beats every card in the trick so far.",
  "victory.hint.trump": "You cannot follow the colour led, and {colour} is stronger on the scale.",
  "victory.hint.play_victory": "A Victory card beats everything played so far. This trick is worth it.",
  "victory.hint.throw_away": "You cannot take this trick, so let {card} go.",
  "victory.hint.hold_back": "Let this trick go with {card}: your winning card should do more later.",
  "victory.hint.advance": "Moving forward gains you more than a push would.",
  "victory.hint.reach_goal": "Move forward: this step reaches the goal.",
  "victory.hint.push_rival": "Push this rival back: they are too close to the goal.",
  "victory.hint.place_own_colour":
    "Put {colour} on top: your cards in that colour will beat every other colour.",
  "victory.hint.place_spare_colour":
    "Place {colour}: of the colours left, it should cost you the fewest tricks.",
  "victory.hint.raise_own_colour": "Raise {colour} above {other}: you hold better cards in {colour}.",
  "victory.hint.harmless_swap": "You must swap, and {colour} and {other} should cost you the fewest tricks.",
  "victory.hint.looks_best": "Weighing what it does now against what may follow, this move looks best.",
  "victory.hint.lead_top_colour":
    "Lead {card}: {colour} is top of the scale, so only a higher {colour} card or a Victory card can beat it.",
  "victory.hint.lead_best": "Lead {card}: you hold no stronger card.",
  "victory.hint.raise_long_colour": "Raise {colour} above {other}: you hold more cards in {colour}.",

  "victory.how.trick.title": "Win tricks, move on",
  "victory.how.trick.text":
    "Everybody plays one card, in the colour led if they can. The highest card of that colour wins, and its pawn jumps to the next free square.",
  "victory.how.scale.title": "The scale makes trumps",
  "victory.how.scale.text":
    "Land on a V square and you put a new colour on top of the scale, or swap two once it is full. A colour on the scale beats all below it, and all that are not on it.",
  "victory.how.victory.title": "Victory beats all",
  "victory.how.victory.text":
    "You may play a Victory card at any time. There are three, and the last one in a trick takes it. After one is led, anything may be played.",
  "victory.how.finish.title": "The red finish",
  "victory.how.finish.text":
    "Win a trick on a red square, and instead of moving you may push back a rival who is also on red. The first to the flag wins.",

  "victory.scale.title": "Trump scale",
  "victory.scale.weaker": "← weaker",
  "victory.scale.stronger": "stronger →",

  "victory.why.victory": "A Victory card beats every colour.",
  "victory.why.last_victory": "The last Victory card played wins.",
  "victory.why.led": "The colour led is {colour}.",
  "victory.why.highest": "The highest card of the colour led is {card}.",
  "victory.why.not_outranked": "The highest {colour}: it was led, and {other} did not outrank it.",
  "victory.why.scale": "The scale made {colour} stronger than {other}.",
  "victory.why.scale_highest": "The highest {colour}, which the scale made stronger than {other}.",

  "victory.tip.lead": "Everybody plays one card. Win the trick, and your pawn moves on.",
  "victory.tip.follow": "You must play the colour led while you have it. Higher beats lower.",
  "victory.tip.discard":
    "Without the colour led, play any card. Only a colour stronger on the scale can beat it.",
  "victory.tip.scale":
    "A colour on the scale beats those below it and those not on it, whatever the numbers.",
  "victory.tip.victory": "Play your V card whenever you like. Only a later V beats it.",
  "victory.tip.jump": "A pawn jumps over those in its way, to the next free square.",
  "victory.tip.red": "Win a trick on red, and you may push back a rival on red instead of moving.",
  "victory.tip.place": "On a V square you choose the strongest colour. Pick one that you hold.",
  "victory.tip.swap": "The scale is full, so a V square now makes you swap two colours.",

  "victory.lesson.follow":
    "{rival} led blue 5. Beat it with a higher blue: tap the card to lift it, and again to play.",
  "victory.lesson.jump": "Whoever takes a trick leads the next. Lead your highest card.",
  "victory.lesson.place":
    "On a V square you pick the strongest colour. You hold two reds: tap red, then Place.",
  "victory.lesson.trump": "You have no green, so you may play any card. Take the trick!",
  "victory.lesson.victory": "{rival} led the highest red. Only one of your cards can beat it.",
  "victory.lesson.swap":
    "The scale is full, and you hold yellows. Tap yellow and green on the scale, then Swap.",
  "victory.lesson.push":
    "You took a trick, but {rival} is next to the flag. Tap that pawn, and push it back.",
  "victory.lesson.finish": "You took another trick, right behind {rival}. This time, advance.",

  "victory.lesson.follow.why":
    "Follow the colour led if you can. Its highest card takes the trick, and that pawn moves on.",

  "victory.lesson.jump.why": "A pawn jumps over others to the next free square. This one is a V square!",

  "victory.lesson.place.why":
    "Each V square puts a new colour on top of the scale. Red now beats every other colour.",

  "victory.lesson.trump.why": "Even a low red beats green 11, because red is on the scale and green is not.",

  "victory.lesson.victory.why": "A Victory card may be played at any time, and beats every colour.",

  "victory.lesson.swap.why":
    "Once the scale is full, a V square swaps two colours. Yellow is now the strongest.",

  "victory.lesson.push.why":
    "Take a trick on a red square, and instead of moving you may push back a rival on red.",

  "victory.lesson.finish.why": "The first pawn to reach the flag wins, by a step or a jump!",

  "victory.replay.previous": "Previous trick",
  "victory.replay.next": "Next trick",

  "victory.speak.hand": "Your cards: {cards}.",
  "victory.speak.no_cards": "You have no cards.",
  "victory.speak.playable": "You may play {cards}.",
  "victory.speak.no_trick": "No card has been played.",
  "victory.speak.scale": "The scale, weakest colour first: {colours}.",
  "victory.speak.no_scale": "The scale is empty.",
  "victory.speak.goal": "The goal is square {goal}.",
  "victory.feat.jump": "Jumped {count} squares",
  "victory.feat.jump.best": "The longest jump",
  "victory.feat.tricks": { one: "Won {count} trick", other: "Won {count} tricks" },
  "victory.feat.tricks.best": "The most tricks",
  "victory.feat.pushes": { one: "Pushed a rival {count} time", other: "Pushed rivals {count} times" },
  "victory.feat.pushes.best": "The sharpest elbows",
};
