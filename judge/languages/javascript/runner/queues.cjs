// The Queue and Deque that LeetCode offers without an import.
"use strict";

class Deque {
  #items = new Map();
  #first = 0;

  constructor(items = []) {
    for (const item of items) this.pushBack(item);
  }

  static fromArray(items) {
    return new this(items);
  }

  size() {
    return this.#items.size;
  }

  isEmpty() {
    return !this.size();
  }

  front() {
    return this.#at(this.#first);
  }

  back() {
    return this.#at(this.#first + this.size() - 1);
  }

  pushFront(item) {
    this.#items.set(--this.#first, item);
    return this;
  }

  pushBack(item) {
    this.#items.set(this.#first + this.size(), item);
    return this;
  }

  popFront() {
    return this.#take(this.#first++);
  }

  popBack() {
    return this.#take(this.#first + this.size() - 1);
  }

  toArray() {
    return Array.from({ length: this.size() }, (_, index) => this.#at(this.#first + index));
  }

  clear() {
    this.#items.clear();
  }

  clone() {
    return new this.constructor(this.toArray());
  }

  #at(place) {
    return this.#items.has(place) ? this.#items.get(place) : null;
  }

  #take(place) {
    const item = this.#at(place);
    this.#items.delete(place);
    return item;
  }
}

class Queue extends Deque {}
const { pushBack, popFront } = Deque.prototype;
Object.assign(Queue.prototype, { enqueue: pushBack, dequeue: popFront });
Object.assign(Queue.prototype, { push: pushBack, pop: popFront });

module.exports = { Queue, Deque };
