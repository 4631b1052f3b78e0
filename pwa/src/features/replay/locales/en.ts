export default {
  "replay.position": "Position in the game",
  "replay.previous": "Previous step",
  "replay.next": "Next step",
  "replay.play": "Play",
  "replay.pause": "Pause",
  "replay.close": "Back to the result",
  "replay.mark": "Costliest decision {rank}",
  "replay.hands": "All hands",
};
