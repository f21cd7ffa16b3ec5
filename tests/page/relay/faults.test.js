import assert from "node:assert/strict";
import { test } from "node:test";
import { World, noise, numbers } from "./world.js";

async function met(world, relays) {
  const [host, guest] = [world.host(), world.guest(relays)];
  await world.pass(3);
  assert.equal(host.sessions.size, 1);
  return [host, guest];
}

async function talk(world, host, guest, count, gap = 1.5) {
  for (const number of numbers(count)) {
    host.tell(number);
    guest.caller.send(number);
    await world.pass(gap);
  }
  await world.pass(30);
  assert.deepEqual([host.heard.splice(0), guest.heard.splice(0)], [numbers(count), numbers(count)]);
}

for (const seed of [1, 2, 3]) {
  test(`all arrives once and in order through relays that lose, double and shuffle (${seed})`, async () => {
    const world = new World(2, seed);
    const [host, guest] = await met(world);
    for (const relay of world.relays) Object.assign(relay, { losing: 0.25, shuffling: 2 });
    await talk(world, host, guest, 25);
  });
}

const FAULTS = {
  vanish: (relay) => relay.vanish(),
  stall: (relay) => (relay.stalled = true),
  refuse: (relay) => (relay.refusal = "blocked: no"),
  "swallow events": (relay) => (relay.losing = 1),
};
for (const [name, spoil] of Object.entries(FAULTS)) {
  test(`one good relay is enough when four others ${name}`, async () => {
    const world = new World(5);
    const [host, guest] = await met(world);
    await talk(world, host, guest, 2);
    world.relays.slice(0, 4).forEach(spoil);
    await talk(world, host, guest, 10);
    assert.deepEqual([guest.sessions, guest.outage, host.cutOff], [1, null, false]);
  });
}

test("a guest who reaches only one of the host's relays waits for nothing", async () => {
  const world = new World(5);
  const [host, guest] = await met(world, world.relays.slice(4));
  for (const number of numbers(8)) {
    host.tell(number);
    await world.pass(0.1);
    assert.equal(guest.heard.at(-1), number);
    await world.pass(3);
  }
});

test("a large message comes in parts, through losses too", async () => {
  const world = new World(1);
  const [host, guest] = await met(world);
  const large = ["Schlümpfe 🍄", noise(world, 120_000)];
  world.relays[0].losing = 0.2;
  host.tell(large);
  host.tell("after");
  await world.pass(40);
  assert.deepEqual(guest.heard, [large, "after"]);
  assert.ok(world.events.every(({ event }) => JSON.stringify(event).length < 32_000));
});

test("a silent host is told apart from silent relays, and both end by themselves", async () => {
  const world = new World();
  const guest = world.guest();
  await world.pass(6);
  assert.equal(guest.outage, "host");
  await world.pass(3600);
  assert.ok(world.events.length < 130);
  const host = world.host();
  await world.pass(2.5);
  assert.deepEqual([guest.outage, host.sessions.size], [null, 1]);

  world.relays.forEach(FAULTS.stall);
  await world.pass(50);
  assert.deepEqual([guest.outage, host.cutOff, host.sessions.size], ["relays", true, 0]);
  world.relays[1].stalled = false;
  await world.pass(45);
  assert.deepEqual([guest.outage, host.cutOff], [null, false]);
  await talk(world, host, guest, 2);

  host.door.close();
  await world.pass(0.1);
  assert.equal(guest.outage, "host");
});

test("each side notices when the other goes without a word", async () => {
  const world = new World();
  const [host, guest] = await met(world);
  await world.pass(300);
  assert.deepEqual([guest.sessions, guest.outage], [1, null]);
  assert.ok(world.busiestMinute(host.door.to) <= 5 && world.busiestMinute(guest.name) <= 5);
  for (const relay of world.relays) relay.losing = 1;
  await world.pass(60);
  assert.deepEqual([guest.outage, host.sessions.size], ["host", 0]);
});

test("a refusing relay is left alone for longer and longer, on the same line", async () => {
  const world = new World();
  const [host, guest] = await met(world);
  const [strict, unheard] = world.relays;
  [strict.refusal, unheard.refusal, strict.events] = ["rate-limited: slow down", "mute: nobody listens", []];
  await talk(world, host, guest, 30, 8);
  assert.deepEqual([strict.events.length, strict.connections], [2 * 3, 2]);
});

test("the fastest game slows down to the pace, and is sent once for all", async () => {
  const world = new World(6);
  const host = world.host();
  const guests = numbers(4).map(() => world.guest());
  await world.pass(5);
  const states = numbers(700).map((number) => [number, noise(world, 40).repeat(35)]);
  for (const state of states) {
    host.tell(state);
    await world.pass(0.1);
  }
  await world.pass(10);
  for (const guest of guests) {
    assert.deepEqual(guest.heard, states);
    assert.ok(world.busiestMinute(guest.name) < 20);
  }
  const sent = world.events.filter(({ event }) => event.pubkey === host.door.to);
  assert.ok(world.busiestMinute(host.door.to) < 60);
  assert.ok(sent.reduce((sum, { event }) => sum + event.content.length, 0) < 700 * 600);
  const later = (events) => events.filter(({ event, time }) => event.pubkey === host.door.to && time > 15_000).length;
  for (const relay of world.relays) assert.ok(later(relay.events) < later(sent) / 2);
});

test("a relay that is near its hourly limit gets no more than that rate", async () => {
  const world = new World(1);
  const host = world.host();
  await world.pass(1);
  for (const _ of numbers(720)) {
    host.door.announce();
    await world.pass(1.5);
  }
  assert.equal(world.events.filter(({ time }) => time > world.now - 120_000).length, 24);
});
