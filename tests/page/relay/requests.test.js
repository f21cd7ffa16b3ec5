import assert from "node:assert/strict";
import { test } from "node:test";
import { Reception } from "../../../src/schluempfe/page/transport/relay/reception.js";
import { Visit } from "../../../src/schluempfe/page/transport/relay/visit.js";
import { World, numbers } from "./world.js";

/** An engine that notes what reaches it. */
function hostIn(world) {
  const engine = { asked: [], said: [], lines: new Set() };
  engine.show = (message) => engine.lines.forEach((line) => line.message(message));
  const transport = {
    async request(method, path) {
      engine.asked.push(`${method} ${path}`);
      return { status: 200, text: async () => path };
    },
    connect(_, signal, listener) {
      setTimeout(() => {
        engine.lines.add(listener);
        listener.message({ type: "table", seats: [{}, { bot: "greedy" }] });
        listener.message({ type: "state", events: [] });
      }, 5);
      signal.addEventListener("abort", () => engine.lines.delete(listener));
      return { send: (message) => engine.lines.has(listener) && engine.said.push(message) };
    },
  };
  const reception = new Reception({ for: () => transport, latest: () => "third", isPlayer: () => false, told() {} });
  return Object.assign(engine, world.host({ receive: (...session) => reception.receive(...session) }));
}

async function guestIn(world) {
  const visit = new Visit(world.invitation(), world.pool(), () => {});
  const heard = [];
  await world.pass(3);
  const line = visit.connect("first", new AbortController().signal, { message: (message) => heard.push(message), lost() {} });
  await world.pass(1);
  return { visit, line, heard };
}

test("a move that the host never confirmed reaches it after its reload, and a wave does not", async () => {
  const world = new World();
  const first = hostIn(world);
  const { visit, line } = await guestIn(world);
  first.pool.leave(first.door);
  const move = { type: "move", n: 7, move: "0-3" };
  line.send(move);
  line.send({ type: "react", picture: "wave" });
  const answers = [true, false].map((lasting) => visit.request("GET", "tables/~/layout", "", lasting));
  await world.pass(600);
  assert.equal(await answers[1], undefined);
  const second = hostIn(world);
  await world.pass(4);
  assert.deepEqual([first.said, second.said], [[], [move]]);
  assert.deepEqual(await answers[0], { status: 200, text: "tables/third/layout" });
});

test("a bot's roll travels with its move, and a person's at once", async () => {
  const world = new World();
  const engine = hostIn(world);
  const { heard } = await guestIn(world);
  const arrivals = [];
  for (const [phase, actor] of [["move", 0], ["roll", 1], ["move", 1], ["roll", 0]]) {
    heard.length = 0;
    engine.show({ type: "state", phase, actor, events: [{}] });
    await world.pass(0.6);
    arrivals.push(heard.length);
  }
  assert.deepEqual(arrivals, [1, 1, 0, 2]);
});

test("a guest who asks too much is refused, and another is not", async () => {
  const world = new World();
  const engine = hostIn(world);
  const [greedy, modest] = [await guestIn(world), await guestIn(world)];
  const answers = numbers(30).map(() => greedy.visit.request("GET", "tables/first/review", "", false));
  const answer = modest.visit.request("GET", "tables/first", "", false);
  await world.pass(3);
  assert.equal((await Promise.all(answers)).filter(({ status }) => status === 429).length, 18);
  assert.equal((await answer).status, 200);
  for (const _ of numbers(2000)) greedy.line.send({ type: "ping" });
  await world.pass(10);
  assert.ok(engine.said.length <= 100 + 5 * 10);
});
