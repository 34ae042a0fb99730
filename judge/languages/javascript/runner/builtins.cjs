// Note the properties of objects that outlast a game, and put them back after it.
// A solution may have replaced any method, so putting back uses none but these.
"use strict";

const { defineProperty, deleteProperty, getOwnPropertyDescriptor } = Reflect;
const { getPrototypeOf, isExtensible, ownKeys } = Reflect;
const { is } = Object;

const seen = new Set([globalThis]);
const records = [];

function note(object, keys) {
  const properties = keys.map((key) => ({ key, was: getOwnPropertyDescriptor(object, key) }));
  const [parent, isOpen] = [getPrototypeOf(object), isExtensible(object)];
  records.push({ object, keys: ownKeys(object), properties, parent, isOpen });
  for (const { was } of properties) {
    const isMethod = typeof was.value === "function" && !was.value.prototype;
    if (!isMethod) watch(was.value);
  }
  watch(parent);
}

// Note the object and all that it leads to, except methods, which are too many.
function watch(object) {
  if (Object(object) !== object || seen.has(object)) return;
  seen.add(object);
  note(object, ownKeys(object));
}

// Only the named globals, since Node loads a library when one of its globals is first looked at.
function watchGlobals(names) {
  note(globalThis, names);
}

function isSame(now, was) {
  const holdsSame = is(now.value, was.value) && now.get === was.get && now.set === was.set;
  const allowsSame = now.writable === was.writable && now.configurable === was.configurable;
  return holdsSame && allowsSame && now.enumerable === was.enumerable;
}

function restored({ object, keys, properties, parent, isOpen }) {
  if (getPrototypeOf(object) !== parent || isExtensible(object) !== isOpen) return false;
  const present = ownKeys(object);
  let kept = 0;
  for (let index = 0; index < present.length; index++) {
    if (present[index] === keys[kept]) kept++;
    else if (!deleteProperty(object, present[index])) return false;
  }
  if (kept < keys.length) return false; // One that was deleted cannot get its old place back.
  for (let index = 0; index < properties.length; index++) {
    const { key, was } = properties[index];
    if (isSame(getOwnPropertyDescriptor(object, key), was)) continue;
    if (!defineProperty(object, key, { __proto__: null, ...was })) return false;
  }
  return true;
}

// False if some change cannot be undone.
function restore() {
  for (let index = 0; index < records.length; index++) {
    if (!restored(records[index])) return false;
  }
  return true;
}

module.exports = { restore, watch, watchGlobals };
