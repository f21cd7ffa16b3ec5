import assert from "node:assert/strict";
import { test } from "node:test";
import { decrypt, getConversationKey } from "nostr-tools/nip44";
import { finalizeEvent, generateSecretKey } from "nostr-tools/pure";
import { hexToBytes } from "nostr-tools/utils";
import { Joiner, pack, split } from "../../../src/schluempfe/page/transport/relay/packing.js";
import { World, noise, numbers } from "./world.js";

async function table(guests = 1) {
  const world = new World();
  const people = [world.host(), ...numbers(guests).map(() => world.guest())];
  await world.pass(3);
  return [world, ...people];
}

function replay(world, events) {
  for (const { event } of events) world.relays[0].deliver(event);
}

test("a replayed message does nothing, in its session or after either side has reloaded", async () => {
  const [world, host, guest] = await table();
  guest.caller.send("move");
  host.tell("state");
  await world.pass(6);
  const old = world.events;
  replay(world, old);
  await world.pass(3);
  assert.deepEqual([host.heard, guest.heard, guest.sessions], [["move"], ["state"], 1]);

  host.door.close();
  guest.caller.close();
  const [nextHost, nextGuest] = [world.host(), world.guest(world.relays, world.invitation(guest.key))];
  await world.pass(3);
  replay(world, [...old, ...world.events]);
  await world.pass(10);
  assert.deepEqual([nextHost.heard, nextGuest.heard, nextHost.sessions.size, nextGuest.sessions, nextGuest.outage], [[], [], 1, 1, null]);
});

test("without the secret, a knock gets no answer", async () => {
  const [world, host] = await table(0);
  const before = world.events.length;
  const stranger = world.guest(world.relays, { ...world.invitation(), secret: generateSecretKey() });
  await world.pass(20);
  assert.deepEqual([stranger.sessions, host.sessions.size], [0, 0]);
  assert.ok(world.events.slice(before).every(({ event }) => event.pubkey === stranger.name));
});

test("a guest has the key only to what was sent to them", async () => {
  const [world, host, removed, ...others] = await table(3);
  for (const [send, guest] of host.sessions) send(guest === removed.name ? "goodbye" : "the next move");
  await world.pass(0.1);
  const { letters, parcels } = JSON.parse(world.events.at(-1).event.content);
  const opens = (text, key) => {
    try {
      return [decrypt(text, key)];
    } catch {
      return [];
    }
  };
  const own = letters.flatMap(([, text]) => opens(text, getConversationKey(removed.key, removed.host)));
  const keys = [world.secret, ...own.flatMap((text) => Object.values(JSON.parse(text).keys).map(hexToBytes))];
  assert.deepEqual([letters.length, parcels.length, own.length], [3, 2, 1]);
  assert.deepEqual(parcels.flatMap((text) => keys.flatMap((key) => opens(text, key))), [pack(['="goodbye"'])]);
  assert.deepEqual(others.map(({ heard }) => heard), [["the next move"], ["the next move"]]);
});

test("a changed event is ignored, and does not hide the true one", async () => {
  const [world, host, guest, other] = await table(2);
  for (const relay of world.relays) relay.losing = 1;
  host.tell("state");
  await world.pass(0.1);
  guest.caller.send("move");
  await world.pass(0.1);
  const held = world.events.slice(-2);
  world.relays[0].losing = 0;
  for (const { event } of held) {
    const resigned = finalizeEvent({ ...event }, other.key);
    replay(world, [{ ...event, created_at: event.created_at + 1 }, resigned, { ...resigned, pubkey: event.pubkey }].map((event) => ({ event })));
  }
  await world.pass(0.1);
  assert.deepEqual([host.heard, guest.heard], [[], []]);
  replay(world, held);
  await world.pass(0.1);
  assert.deepEqual([host.heard, guest.heard], [["move"], ["state"]]);
});

test("a relay's nonsense is ignored", async () => {
  const [world, host, guest] = await table();
  const odd = ["", "7", "null", "{}", "[]", '["EVENT"]', '["EVENT","table",{"tags":5}]', '["NOTICE",{}]', new Blob([]), `"${"x".repeat(200_000)}"`];
  for (const data of odd) world.relays[0].shout(data);
  host.tell("state");
  await world.pass(0.1);
  assert.deepEqual(guest.heard, ["state"]);
});

test("a crowd with the link neither keeps a player out nor breaks the pace", async () => {
  const [world, host] = await table(0);
  const crowd = numbers(20).map(() => world.guest());
  await world.pass(10);
  assert.equal(host.sessions.size, 12);
  assert.equal(crowd.filter(({ outage }) => outage === "full").length, 8);
  const player = world.guest();
  host.players.push(player.name);
  await world.pass(4);
  host.tell("state");
  await world.pass(2);
  assert.deepEqual(player.heard, ["state"]);
  assert.ok(world.busiestMinute(host.door.to) < 60);
});

test("few events of a flood get as far as a signature's check", async () => {
  const [world, host, guest] = await table();
  const stranger = world.guest();
  await world.pass(0.05);
  const { event } = world.events.find((each) => each.event.pubkey === stranger.name);
  const admitted = (pubkeyOf) => numbers(2000).filter((number) => host.door.admit({ ...event, pubkey: pubkeyOf(number) }, world.relays[0].url));
  assert.ok(admitted((number) => String(number).padStart(64, "0")).length <= 30);
  assert.ok(admitted(() => guest.name).length <= 60);
  guest.caller.send("move");
  await world.pass(0.1);
  assert.deepEqual(host.heard, ["move"]);
});

test("a guest's oversized message ends only that session", async () => {
  const [world, host, guest, other] = await table(2);
  guest.caller.send(noise(world, 7000));
  other.caller.send("move");
  await world.pass(5);
  assert.deepEqual([host.heard, guest.sessions, other.sessions], [["move"], 2, 1]);
});

test("a message that would unpack to too much is refused", () => {
  const pieces = split("x".repeat(9 * 2 ** 20));
  assert.throws(() => pieces.map((piece) => new Joiner(1_000_000).add(piece)), RangeError);
});
