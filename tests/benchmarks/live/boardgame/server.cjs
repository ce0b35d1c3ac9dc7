// The same edit on boardgame.io: replace a question, recount the cards, send the board.
const { Server } = require("boardgame.io/server");
const { ActivePlayers } = require("boardgame.io/core");

const [port, cards, tree] = process.argv.slice(2).map((argument) => JSON.parse(argument));

function recount(node, here) {
  const yes = here.filter((card) => card.label === "yes").length;
  node.counts = { no: here.length - yes, yes };
  if (!node.feature) {
    node.label = yes > here.length - yes ? "yes" : "no";
    return Math.min(yes, here.length - yes);
  }
  const side = (isYes) => here.filter((c) => c.values[node.feature] <= node.threshold === isYes);
  return recount(node.yes, side(true)) + recount(node.no, side(false));
}

function split({ G }, { id, path, feature, threshold }) {
  const next = JSON.parse(JSON.stringify(G.tree));
  const node = [...path].reduce((at, answer) => (answer === "y" ? at.yes : at.no), next);
  Object.assign(node, { feature, threshold });
  return { errors: recount(next, cards), tree: next, commands: [id] };
}

const game = {
  name: "trees",
  setup: () => ({ tree, commands: [] }),
  disableUndo: true,
  turn: { activePlayers: ActivePlayers.ALL },
  moves: { split: { move: split, ignoreStaleStateID: true, noLimit: true } },
};

Server({ games: [game], origins: [false] }).run({ port: { port, host: "127.0.0.1" } });
