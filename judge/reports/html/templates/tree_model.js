// Reads the data from `tree.py`, groups games into branches, and finds where two solutions part.
const treeModel = (() => {
  const source = document.getElementById("tree-data");
  const stored = source && JSON.parse(source.textContent);
  const ROOT = 0;
  const ORDER = new Intl.Collator("en", { numeric: true });

  // The turns that lead to a position. Equal turns have the same `id`, and equal calls the same `move`.
  function pathTo(position) {
    const path = [];
    for (let at = position; at !== ROOT; at -= stored.stepsBack[at]) {
      const id = stored.lastTurns[at];
      const [move, reply] = stored.turns[id];
      const [call, given, counted] = stored.moves[move];
      path.push({ id, move, reply, call, given, counted });
    }
    let calls = 0;
    return path.reverse().map((turn) => ({ ...turn, number: turn.counted ? ++calls : 0 }));
  }

  // `place` is among the games of one seed, and `index` among those of the case.
  function games(tree, first) {
    return stored.trees[tree].map(([secret, verdict, calls, position, cut, answer, losingTurn, better], place) => ({
      place, calls, cut, losingTurn,
      index: first + place,
      secret: stored.texts[secret],
      verdict: stored.texts[verdict],
      lost: stored.texts[verdict] !== "AC",
      answer: stored.texts[answer] ?? "",
      better: stored.texts[better],
      path: pathTo(position),
    }));
  }

  function hasLoss(tree) {
    return stored.trees[tree]?.some(([, verdict]) => !["AC", "SKIP"].includes(stored.texts[verdict]));
  }

  function grouped(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
      const key = keyOf(item);
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key).push(item);
    }
    return [...groups.values()];
  }

  // Groups games that share their first `depth` turns by their next reply, without those that end there.
  function branches(games, depth) {
    const reply = ([game]) => game.path[depth].reply;
    return grouped(games.filter((game) => game.path[depth]), (game) => game.path[depth].id)
      .sort((a, b) => ORDER.compare(reply(a), reply(b)));
  }

  // Two games in which the same replies were followed by different calls or answers, if there are any.
  function conflict(games, depth = 0) {
    if (games.length < 2) return null;
    const choice = (game) => game.path[depth]?.move ?? game.answer;
    const [one, other] = grouped(games.filter((game) => choice(game) !== ""), choice);
    if (other) return { depth, one: one[0], other: other[0] };
    for (const group of grouped(games.filter((game) => game.path[depth]), (game) => game.path[depth].id)) {
      const found = conflict(group, depth + 1);
      if (found) return found;
    }
    return null;
  }

  // The depth at which games that share their first `depth` turns first get different replies, or end.
  function splitDepth(games, depth) {
    const isShared = (at) => games.every((game) => game.path[at] && game.path[at].id === games[0].path[at].id);
    let at = depth;
    while (isShared(at)) at++;
    return at;
  }

  // Below zero if `mine` went better than `theirs`. One loss is as bad as another.
  function difference(mine, theirs) {
    return mine.lost || theirs.lost ? mine.lost - theirs.lost : mine.calls - theirs.calls;
  }

  function sharedTurns(mine, theirs) {
    const depth = mine.path.findIndex((turn, at) => turn.id !== theirs.path[at]?.id);
    return depth < 0 ? mine.path.length : depth;
  }

  // Pairs the games of each secret that both played, and groups the pairs by where they first differ.
  function partings(myGames, theirGames) {
    const theirsByPlace = new Map(theirGames.map((game) => [game.place, game]));
    const pairs = myGames
      .map((mine) => ({ mine, theirs: theirsByPlace.get(mine.place) }))
      .filter(({ mine, theirs }) => mine.secret === theirs?.secret)
      .map((pair) => ({ ...pair, depth: sharedTurns(pair.mine, pair.theirs), difference: difference(pair.mine, pair.theirs) }));
    const nextStep = (game, depth) => game.path[depth]?.move ?? (game.answer || `ends ${game.verdict}`);
    const differing = pairs.filter(({ mine, theirs, depth, difference }) => difference || nextStep(mine, depth) !== nextStep(theirs, depth));
    const position = ({ mine, theirs, depth }) =>
      JSON.stringify([mine.path.slice(0, depth).map((turn) => turn.id), nextStep(mine, depth), nextStep(theirs, depth)]);
    const places = grouped(differing, position).sort((a, b) => a[0].depth - b[0].depth || b.length - a.length);
    return { pairs, places };
  }

  return { rankings: stored?.rankings, games, hasLoss, branches, splitDepth, conflict, partings };
})();
