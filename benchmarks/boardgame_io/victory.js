// Two-player Victory on the default track, by the rules of docs/rules.md. A move takes the same JSON
// as Tableside's, and a view holds the same facts, the legal moves among them.

const { INVALID_MOVE } = require("boardgame.io/core");

const COLOURS = ["blue", "green", "orange", "purple", "red", "yellow"];
const VICTORY = "victory";
const HAND_SIZE = 7;
const GOAL = 28;
const FIRST_RED_SQUARE = 22;
const VICTORY_SQUARES = [3, 6, 9, 12, 15, 18, 21, 24];

const FACES = new Map();
for (const colour of COLOURS) {
  for (let number = 1; number <= 11; number++) FACES.set(`${colour}-${number}`, { colour, number });
}
const DECK = [...FACES.keys(), VICTORY, VICTORY, VICTORY];
const SWAPS = COLOURS.flatMap((one, place) => COLOURS.slice(place + 1).map((other) => [one, other]));

const rivalOf = (seat) => 1 - seat;
const colourOf = (card) => FACES.get(card)?.colour;
const inOrder = (cards) => cards.sort((one, other) => DECK.indexOf(one) - DECK.indexOf(other));

function playable(G, seat) {
  const cards = [...new Set(G.hands[seat])];
  const led = colourOf(G.trick[0]?.card);
  if (!led || !cards.some((card) => colourOf(card) === led)) return cards;
  return cards.filter((card) => card === VICTORY || colourOf(card) === led);
}

function beats(second, first, scale) {
  if (second === VICTORY || first === VICTORY) return second === VICTORY;
  const [led, reply] = [FACES.get(first), FACES.get(second)];
  if (reply.colour === led.colour) return reply.number > led.number;
  return scale.indexOf(reply.colour) > scale.indexOf(led.colour);
}

function deal(G, random) {
  const cards = random.Shuffle(DECK);
  G.hands = [inOrder(cards.slice(0, HAND_SIZE)), inOrder(cards.slice(HAND_SIZE, 2 * HAND_SIZE))];
  G.dealer = rivalOf(G.dealer);
  G.leader = rivalOf(G.dealer);
}

function awaitCard(G) {
  G.phase = "play";
  G.toAct = G.leader;
}

function movePawn(G, seat, step, random) {
  const next = G.pawns[seat] + step;
  const square = next === G.pawns[rivalOf(seat)] ? next + step : next;
  G.pawns[seat] = square;
  if (square === GOAL) return;
  if (G.hands[seat].length === 0) deal(G, random);
  if (VICTORY_SQUARES.includes(square)) {
    G.phase = "scale";
    G.toAct = seat;
  } else {
    awaitCard(G);
  }
}

function play(G, seat, { card }, random) {
  if (!playable(G, seat).includes(card)) return INVALID_MOVE;
  G.hands[seat].splice(G.hands[seat].indexOf(card), 1);
  G.trick.push({ seat, card });
  if (G.trick.length === 1) {
    G.toAct = rivalOf(seat);
    return;
  }
  const winner = beats(card, G.trick[0].card, G.scale) ? seat : rivalOf(seat);
  G.lastTrick = { cards: G.trick, winner };
  G.trick = [];
  G.leader = winner;
  if (G.pawns.every((square) => square >= FIRST_RED_SQUARE)) {
    G.phase = "advance";
    G.toAct = winner;
  } else {
    movePawn(G, winner, 1, random);
  }
}

function advance(G, seat, _move, random) {
  movePawn(G, seat, 1, random);
}

function push(G, seat, move, random) {
  if (move.seat !== rivalOf(seat)) return INVALID_MOVE;
  movePawn(G, move.seat, -1, random);
}

function place(G, _seat, { colour }) {
  if (!COLOURS.includes(colour) || G.scale.includes(colour)) return INVALID_MOVE;
  G.scale.push(colour);
  awaitCard(G);
}

function swap(G, _seat, { colours }) {
  if (G.scale.length < COLOURS.length || !Array.isArray(colours) || colours.length !== 2) return INVALID_MOVE;
  const [one, other] = colours.map((colour) => G.scale.indexOf(colour));
  if (one < 0 || other < 0 || one === other) return INVALID_MOVE;
  [G.scale[one], G.scale[other]] = [G.scale[other], G.scale[one]];
  awaitCard(G);
}

function legalMoves(G, seat) {
  if (G.phase === "play") return playable(G, seat).map((card) => ({ type: "play", card }));
  if (G.phase === "advance") return [{ type: "advance" }, { type: "push", seat: rivalOf(seat) }];
  const unplaced = COLOURS.filter((colour) => !G.scale.includes(colour));
  if (unplaced.length > 0) return unplaced.map((colour) => ({ type: "place", colour }));
  return SWAPS.map((colours) => ({ type: "swap", colours }));
}

/** A move that runs on the server alone, since it may deal cards or read a secret hand. */
function serverMove(phase, rule) {
  return {
    client: false,
    move({ G, playerID, random, events }, move) {
      const seat = Number(playerID);
      if (G.phase !== phase || rule(G, seat, move ?? {}, random) === INVALID_MOVE) return INVALID_MOVE;
      if (G.toAct !== seat) events.endTurn();
    },
  };
}

exports.Victory = {
  name: "victory",
  minPlayers: 2,
  maxPlayers: 2,
  // Otherwise every stored state would carry copies of the earlier ones of its turn.
  disableUndo: true,

  setup({ random }) {
    const G = { pawns: [0, 0], scale: [], dealer: 0, trick: [], lastTrick: null };
    deal(G, random);
    awaitCard(G);
    return G;
  },

  moves: {
    play: serverMove("play", play),
    advance: serverMove("advance", advance),
    push: serverMove("advance", push),
    place: serverMove("scale", place),
    swap: serverMove("scale", swap),
  },

  endIf({ G }) {
    if (G.pawns.includes(GOAL)) return { winners: [G.pawns.indexOf(GOAL)], scores: [...G.pawns] };
  },

  playerView({ G, ctx, playerID }) {
    const { hands, ...open } = G;
    const seat = playerID == null ? null : Number(playerID);
    return {
      ...open,
      hand: hands[seat] ?? null,
      handSizes: hands.map((hand) => hand.length),
      legalMoves: seat === G.toAct && !ctx.gameover ? legalMoves(G, seat) : [],
    };
  },
};
