// Draws one game. Users' text enters the document as text nodes, never as markup.
"use strict";

const FREE = 0;
const data = JSON.parse(document.getElementById("games").textContent);

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function badge(ranking, verdict) {
  return make("abbr", { className: `verdict ${verdict}`, title: ranking.meanings[verdict] }, verdict);
}

function readGame(position) {
  const [verdict, secret, seed, calls, played, message, turns, ...evidence] = data.games[position];
  const { replay = [], printed = [], losingMove = [], losingTurn, ...texts } = Object.fromEntries(evidence);
  return {
    verdict: data.texts[verdict],
    secret: data.texts[secret],
    seed: data.texts[seed],
    played: data.texts[played],
    message: data.texts[message],
    replay: replay.map((part) => data.texts[part]).join(" --"),
    printed: printed.map(([rowsBefore, text]) => ({ rowsBefore, text: data.texts[text] })),
    losingMove: losingMove.map((part) => data.texts[part]),
    calls, turns, losingTurn,
    ...Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, data.texts[text]])),
  };
}

// A text stands for the middle of a long game. A turn without a number is numbered by its row.
function readTurn(position, row) {
  if (typeof data.turns[position] === "string") return { gap: data.turns[position], tiles: [] };
  const [number, call, given, reply, note, ...tiles] = data.turns[position];
  return { number: number ?? row + 1, call, given, reply, note, tiles: tiles.map((tile) => data.tiles[tile]) };
}

function drawTile([symbol, mark]) {
  return mark ? make("mark", { className: mark, title: mark }, symbol) : make("span", {}, symbol);
}

function drawCall({ call, given, tiles }, named) {
  if (!tiles.length) return [make("code", {}, `${call} ${given}`.trim())];
  const row = make("span", { className: "tiles" }, ...tiles.map(drawTile));
  return named ? [make("code", {}, call), " ", row] : [row];
}

function wideRow(className, content) {
  return make("tr", { className }, make("td", {}), make("td", { colSpan: 3 }, content));
}

function transcript(game, limit, noun) {
  const turns = game.turns.map(readTurn);
  const tiled = turns.some((turn) => turn.tiles.length);
  const severalCalls = new Set(turns.map((turn) => turn.call).filter(Boolean)).size > 1;
  const isOver = (turn) => limit !== null && turn.number > limit;
  const isLosing = (turn) => !turn.gap && turn.number === game.losingTurn;
  const noteOn = (turn) =>
    [isLosing(turn) && "the losing move", turn.note, isOver(turn) && "over the limit"].filter(Boolean).join(", ");
  const rows = turns.map((turn) => {
    if (turn.gap) return wideRow("gap muted", turn.gap);
    return make("tr", { className: isLosing(turn) ? "losing" : isOver(turn) ? "over" : "" },
      make("td", { className: "number muted" }, turn.number === FREE ? "" : turn.number),
      make("td", {}, ...drawCall(turn, severalCalls)),
      make("td", { className: "reply" }, turn.reply),
      make("td", { className: "note" }, noteOn(turn)));
  });
  for (const { rowsBefore, text } of game.printed.toReversed()) {
    rows.splice(rowsBefore, 0, wideRow("printed", make("pre", { title: "It printed this" }, text)));
  }
  const heading = (text, seen = true) => make("th", {}, make("span", { className: seen ? "" : "unseen" }, text));
  const headings = [
    heading("#"),
    heading(tiled && !severalCalls ? noun[0].toUpperCase() + noun.slice(1) : "Call"),
    heading("Reply", turns.some((turn) => turn.reply)),
    heading("Note", turns.some(noteOn)),
  ];
  return make("table", { className: "turns" },
    make("thead", {}, make("tr", {}, ...headings)),
    make("tbody", {}, ...rows));
}

function describeGame(ranking, game, limit) {
  const title = game.secret ? `Secret ${game.secret}, seed ${game.seed}` : `Seed ${game.seed}`;
  const parts = [make("p", {}, badge(ranking, game.verdict), " ", make("b", {}, title))];
  if (game.message) parts.push(make("p", { className: "message" }, game.message));
  if (game.losingMove.length) {
    const [before, betterMove, after] = game.losingMove;
    parts.push(make("p", { className: "notice" }, before, make("code", {}, betterMove), after));
  }
  if (game.turns.length) parts.push(transcript(game, limit, ranking.noun));
  const evidence = {
    "Where it failed": game.trace,
    [ranking.legend]: game.conversation,
    "The validator's message for staff only": game.staffMessage,
    [ranking.legend ? "It printed to standard error" : "It printed"]: game.output,
    "To replay it": game.replay,
  };
  for (const [label, text] of Object.entries(evidence)) {
    if (text) parts.push(make("p", { className: "muted" }, label), make("pre", {}, text));
  }
  for (const remark of [game.leftOut, game.played].filter(Boolean)) {
    parts.push(make("p", { className: "muted" }, remark));
  }
  return parts;
}
