export default {
  "kraby.creature.blue": "blue crab",
  "kraby.creature.green": "green crab",
  "kraby.creature.orange": "orange crab",
  "kraby.creature.pink": "pink crab",
  "kraby.creature.yellow": "yellow crab",
  "kraby.from.top": "from the top",
  "kraby.from.bottom": "from the bottom",
  "kraby.from.left": "from the left",
  "kraby.from.right": "from the right",

  "kraby.sea":
    "The sea. Arrow keys move, Page Down goes to the next landing place, and Enter previews the slide.",
  "kraby.cell": "{what}, row {row}, column {column}",
  "kraby.cell.empty": "empty",
  "kraby.cell.landing": "landing place",
  "kraby.cell.island": "island",
  "kraby.hand": "Your tiles",
  "kraby.bag": { one: "{count} tile in the bag", other: "{count} tiles in the bag" },
  "kraby.points": { one: "{count} point", other: "{count} points" },
  "kraby.stall": {
    one: "{colour}: worth {value}, {count} figure left",
    other: "{colour}: worth {value}, {count} figures left",
  },
  "kraby.hold": "×{hold} hold",
  "kraby.hold.empty": "×{hold} hold: empty.",
  "kraby.hold.full": "×{hold} hold: {colour}.",
  "kraby.effect": "The {colour} would go from {before} to {after}.",
  "kraby.no_landing":
    "No tile can stop there. Tiles slide in from the edge until they hit something: tap a ring.",
  "kraby.no_cargo": "An empty ship",

  "kraby.sum.how":
    "Say what is in each hold. Then count each of those colours’ groups on the board, by size. Pairs score nothing.",
  "kraby.sum.size": "Groups of {size}",
  "kraby.sum.blue": "Blue",
  "kraby.sum.green": "Green",
  "kraby.sum.orange": "Orange",
  "kraby.sum.pink": "Pink",
  "kraby.sum.yellow": "Yellow",
  "kraby.advice.points": "Groups of 1, 2, 3, 4, 5+ score −1, 0, 1, 3, 5",
  "kraby.advice.tile": "Pick a tile. To score, grow groups of a colour and claim it for your ship.",
  "kraby.advice.cell": "Tap a ring to see the tile land there",
  "kraby.advice.cargo": "Pick a tile. Big groups of the colours on your ship score for you.",
  "kraby.do.slide": "Slide",
  "kraby.do.slide-claim": "Slide, then claim",
  "kraby.do.claim": "Claim",
  "kraby.do.pass": "Not now",
  "kraby.do.slide-only": "Just slide",

  "kraby.prompt.slide": "Your turn: slide a tile in",
  "kraby.prompt.claim": "Pick a figure and a hold, or pass",
  "kraby.prompt.slide.other": "{name} is sliding a tile",
  "kraby.prompt.claim.other": "{name} may claim a figure",
  "kraby.prompt.full": "Counting the groups",

  "kraby.log.slid": "{name} slides the {colour} in {side}, to row {row}, column {column}.",
  "kraby.log.claimed": "{name} claims the {colour} for the ×{hold} hold.",

  "kraby.refusal.wrong_phase": "Slide a tile first, and then claim or pass.",
  "kraby.refusal.not_in_hand": "You have no {colour} in your hand.",
  "kraby.refusal.no_such_line": "The board has no such row or column.",
  "kraby.refusal.slides_off": "That line is empty, so the tile would slide off the board.",
  "kraby.refusal.entry_blocked": "The first cell of that line is taken, so no tile can slide in.",
  "kraby.refusal.unfillable_space": "That would shut in an empty space that could never be filled.",
  "kraby.refusal.ship_full": "You have claimed all the figures that you may.",
  "kraby.refusal.hold_taken": "Your ×{hold} hold already carries a figure.",
  "kraby.refusal.colour_already_claimed": "The {colour} is already on your ship.",
  "kraby.refusal.no_figure_left": "There is no {colour} figure left.",
  "kraby.refusal.no_hold_for_colour": "Other players have this figure in each hold that you have left.",
  "kraby.refusal.rival_has_same_hold": "Another player already has the {colour} in the ×{hold} hold.",

  "kraby.hint.grow_group":
    "This makes the {colour} group {size} big. Groups score more as they grow, up to five.",
  "kraby.hint.start_group": "Start a new {colour} group here. It costs a point now, but has room to grow.",
  "kraby.hint.block_group":
    "This takes room from the {colour} group, which would help a rival more than you.",
  "kraby.hint.strand_tile":
    "A lone tile costs its colour a point, and the {colour} helps a rival more than you.",
  "kraby.hint.merge_groups": "Joined together, these {colour} groups score less, which hurts a rival most.",
  "kraby.hint.waste_tile": "This {colour} group is already full, so one more tile adds nothing for a rival.",
  "kraby.hint.spare_tile": "This {colour} does the least harm here.",
  "kraby.hint.claim_now":
    "Claim the {colour} for your ×{hold} hold before a rival does: its prospects are good.",
  "kraby.hint.claim_last_chance":
    "Your turns are running out, and the {colour} is the best choice for ×{hold}.",
  "kraby.hint.wait_to_claim": "Wait. A claim is final, and it shows your rivals which colour to spoil.",
  "kraby.hint.nothing_to_claim": "No figure that you can claim is likely to add to your score.",
  "kraby.hint.join_groups": "This joins {colour} groups into one, and raises the colour’s value by {points}.",
  "kraby.hint.block_unclaimed": "This takes room from a {colour} group, a colour that you have not claimed.",
  "kraby.hint.block_at_a_cost": "A lone tile costs a point, but this one takes room from a {colour} group.",
  "kraby.hint.spoil_unclaimed": "This lowers the value of the {colour}, which you have not claimed.",
  "kraby.hint.claim_for_later":
    "Claim the {colour} for your ×{hold} hold. It scores nothing yet, but there is time for it to grow.",
  "kraby.hint.looks_best": "Weighing what it does now against what may follow, this move looks best.",

  "kraby.how.slide.title": "Slide a tile in",
  "kraby.how.slide.text":
    "On your turn, slide one of your six secret tiles in from any side. It stops against the first tile or the island, and you draw a new one.",
  "kraby.how.groups.title": "Build groups",
  "kraby.how.groups.text":
    "Tiles of one colour that touch side by side are a group. A colour is worth the sum of its groups: a lone tile costs a point, and five or more give five.",
  "kraby.how.claim.title": "Load your ship",
  "kraby.how.claim.text":
    "Only colours on your ship score, times their hold. After a slide you may claim one figure, for good: three in all, or two with four players. You cannot have a colour twice, or in the same hold as a rival.",
  "kraby.how.gaps.title": "Fill the sea",
  "kraby.how.gaps.text":
    "You may not shut in a space that no tile could reach. When the board is full, the most valuable ship wins.",

  "kraby.urge.rivals": "Time to claim? Each rival’s figure leaves you less choice.",
  "kraby.urge.late": {
    one: "Claim soon: {count} turn left, and an empty hold scores 0.",
    other: "Claim soon: {count} turns left, and an empty hold scores 0.",
  },
  "kraby.urge.last-chance": "Claim this turn, or a hold stays empty.",

  "kraby.tip.slide": "A tile slides in from the edge until it hits something. Rings show where it can stop.",
  "kraby.tip.groups": "Touching tiles of one colour are a group. A lone tile is −1, five or more are +5.",
  "kraby.tip.claim": "A claimed colour scores its value times the hold. It is for good, so you may wait.",
  "kraby.tip.rival": "You may take a rival’s colour, but not for the same hold.",
  "kraby.tip.gaps": "A ring is missing where a tile would shut in an empty space.",
  "kraby.tip.end": "The game ends when the sea is full. The most valuable ship wins.",

  "kraby.lesson.slide": "Tap one of your tiles below, then a ring by the island, then Slide.",
  "kraby.lesson.group": "Your ship carries orange. Make the four orange tiles a group of five.",
  "kraby.lesson.spoil": "{rival} carries pink. Slide a pink tile in where it touches no other pink.",
  "kraby.lesson.join": "A real game starts with an empty ship. Join the greens, and tap “Slide, then claim”.",
  "kraby.lesson.claim": "Green is worth 5. Tap the round green figure, then ×3, then Claim.",
  "kraby.lesson.wait": "No other colour looks good yet. Tap “Not now”.",
  "kraby.lesson.last": "One space is left. Slide the last tile in.",

  "kraby.lesson.slide.why":
    "A tile slides in from the edge until it hits something. Alone, it makes its colour worth −1.",

  "kraby.lesson.group.why":
    "Bigger groups are worth more. Five orange are worth 5, and in the ×3 hold that scores 15.",

  "kraby.lesson.spoil.why": "Scatter your rivals’ colours. This lone pink tile costs {rival} 3 points.",

  "kraby.lesson.claim.why":
    "Only colours that you claim score, times their hold. No rival can now have green at ×3.",

  "kraby.lesson.wait.why": "A claim is for good, so you may wait. But an empty hold scores nothing.",

  "kraby.lesson.last.why": "When the sea is full, the groups are counted. The most valuable ship wins!",

  "kraby.replay.previous": "Previous turn",
  "kraby.replay.next": "Next turn",

  "kraby.cell.group": "{cell}, group of {size}",
  "kraby.speak.hand": "Your tiles: {tiles}.",
  "kraby.speak.no_tiles": "You have no tiles.",
  "kraby.speak.groups": "Group sizes: {sizes}.",
  "kraby.speak.empty": "Empty cells: {count}.",
  "kraby.feat.group": "Made a group of {count}",
  "kraby.feat.group.best": "The biggest group",
  "kraby.feat.catch": { one: "{count} point from one hold", other: "{count} points from one hold" },
  "kraby.feat.catch.best": "The best catch",
  "kraby.feat.slide": { one: "Slid a tile {count} space", other: "Slid a tile {count} spaces" },
  "kraby.feat.slide.best": "The longest slide",
};
