export default {
  "horses.colour.blue": "blue",
  "horses.colour.green": "green",
  "horses.colour.orange": "orange",
  "horses.colour.purple": "purple",
  "horses.colour.red": "red",
  "horses.colour.yellow": "yellow",
  "horses.tile.single": "{first} horse",
  "horses.tile.pair": "{first} and {second} horse",
  "horses.tile.rosette": "rosette {number}",
  "horses.taken": "{tile}, won by {name}",
  "horses.dice": "The dice show {first} and {second}.",
  "horses.roll": "Roll",
  "horses.look": "Look",
  "horses.tiles": { one: "{count} tile", other: "{count} tiles" },
  "horses.horses": { one: "{count} horse", other: "{count} horses" },
  "horses.rosettes": { one: "{count} rosette", other: "{count} rosettes" },
  "horses.done": "done",

  "horses.first": "Grab the horse on the dice",
  "horses.first.note": "If it is gone, grab the lowest rosette.",
  "horses.own.right": "Right, in {time}",
  "horses.own.right.note": "Was anybody faster?",
  "horses.own.right.handicap": "Your handicap adds {time}.",
  "horses.own.wrong": "Not that one",
  "horses.own.wrong.note": "You are out until the next roll.",
  "horses.nobody": "Nobody got it",
  "horses.counted": "You: {sum} = {time}",
  "horses.nobody.note": "The target: {tile}.",
  "horses.won.in": "{name} wins in {time}",
  "horses.won.by": "{name} wins by {time}",
  "horses.won.note": "The prize: {tile}.",
  "horses.won.stolen": "And takes a horse from {name}",

  "horses.prompt.roll": "Your turn to roll",
  "horses.prompt.look": "Ready? Look, then grab within 20 s",
  "horses.prompt.grab": "Grab the horse, or the lowest rosette!",
  "horses.prompt.rolling": "{name} is about to roll",
  "horses.prompt.waiting": {
    one: "Round {round}: {count} player to go",
    other: "Round {round}: {count} players to go",
  },

  "horses.log.rolled": "{name} rolls.",
  "horses.log.missed": "{name} runs out of time.",
  "horses.log.interrupted": "The server was away, so {name} may look again.",
  "horses.log.nobody": "Nobody grabs the {tile}.",
  "horses.log.won": "{name} wins in {time}: {tile}.",
  "horses.log.margin": "The lead is {time}.",
  "horses.log.stolen": "{name} loses the {tile}.",

  "horses.refusal.wrong_phase": "You cannot do that at this point of the round.",
  "horses.refusal.too_early": "Wait until the dice are shown.",
  "horses.refusal.round_over": "Too late: that round is over.",
  "horses.refusal.not_in_middle": "That tile is no longer in the middle.",

  "horses.how.grab.title": "Grab the horse",
  "horses.how.grab.text":
    "Two dice show two colours. Everybody races to tap the horse in those colours, and the fastest wins it and rolls next.",
  "horses.how.once.title": "One tap a round",
  "horses.how.once.text":
    "The same colour twice means the plain horse. A wrong tap costs nothing, but you are out until the next roll.",
  "horses.how.rosette.title": "Gone? Grab a rosette",
  "horses.how.rosette.text":
    "If somebody already has that horse, tap the lowest rosette. Its winner also takes the horse from its owner.",
  "horses.how.end.title": "Most tiles wins",
  "horses.how.end.text":
    "The game ends with the fifth rosette. Horses and rosettes count one each. Your time is measured on your own screen, so a little lag does not matter.",

  "horses.counted.handicap": "{time} handicap",
  "horses.counted.lag": "{time} network lag",

  "horses.tie.more": "{name} and {other} have as many tiles. {name} is ahead with more rosettes.",
  "horses.tie.higher":
    "{name} and {other} have as many tiles and rosettes. {name} is ahead with the higher rosette.",

  "horses.tip.gone": "If the dice show a horse that is gone, grab the lowest rosette.",
  "horses.tip.double": "The same colour twice means the horse of just that colour.",
  "horses.tip.steal": "Whoever wins a rosette also takes the rolled horse from its owner.",
  "horses.tip.last": "The last rosette ends the game. Most tiles wins.",

  "horses.lesson.roll": "Tap Roll to throw the two dice.",
  "horses.lesson.pair": "Tap the horse that has both colours of the dice.",
  "horses.lesson.again": "Once more. Which horse is it now?",
  "horses.lesson.double": "The same colour twice! Tap the horse of just that colour.",
  "horses.lesson.rosette": "{rival} already has this horse. Tap the lowest rosette.",
  "horses.lesson.last": "This horse is gone too. What do you tap?",

  "horses.lesson.pair.why": "Everybody looks for the horse on the dice. The fastest wins it, and rolls next.",

  "horses.lesson.again.why": "You get one tap a round, so look first. The shapes match too.",

  "horses.lesson.double.why": "Two dice alike mean the horse of one colour.",

  "horses.lesson.rosette.why":
    "When the horse is gone, grab the lowest rosette. You get the horse from its owner too.",

  "horses.lesson.last.why": "The fifth rosette ends the game. Whoever has most tiles wins!",

  "horses.review.won": "won",
  "horses.review.best": "Fastest: {time}.",
  "horses.review.note": "Times of right grabs, without any handicap. A crown marks a round that was won.",

  "horses.replay.previous": "Previous round",
  "horses.replay.next": "Next round",

  "horses.speak.no_dice": "The dice are not shown yet.",
  "horses.speak.gone": "Gone from the middle: {tiles}.",
  "horses.feat.quickest": "Grabbed a tile in {seconds}\u00a0s",
  "horses.feat.quickest.best": "The quickest grab",
  "horses.feat.run": "Won {count} rounds in a row",
  "horses.feat.run.best": "The longest run",
  "horses.feat.stolen": { one: "Took {count} rival horse", other: "Took {count} rival horses" },
  "horses.feat.stolen.best": "The top horse thief",
  "horses.feat.right": { one: "Found {count} right tile", other: "Found {count} right tiles" },
  "horses.feat.right.best": "The sharpest eye",
};
