// The piece that a player holds: which way round it is, and the legal place that it hovers over.
import { Stream } from "../../dice/stream";
import { atWrapped, distance } from "../../plan/geometry";
import type { Point } from "../../plan/model";
import { middleOf as middleOfBox } from "../../rulesets/station/stretch";
import { matOf } from "../../rulesets/station/turns/board";
import type { Build, Move, Offer, Place, Turning } from "../../rulesets/station/turns/model";
import { leastOf, sortedBy } from "../../util/lists";

/** A feature turns itself if that brings it this many cells nearer to the pointer. */
const WORTH_TURNING = 0.9;
/** An arrow key prefers a place straight ahead to one that is this many times nearer, off to the side. */
const SIDEWAYS_COST = 3;
/** "Place it for me" chooses among this share of the places for a room, those nearest to the middle of the mat. */
const CENTRAL_SHARE = 0.15;

const middleOf = ({ size }: Turning, { at }: Place): Point => [at[0] + size[0] / 2, at[1] + size[1] / 2];

export class Hand {
  readonly build: Build;
  readonly offer: Offer;
  #index = 0;
  #place: Place;
  #isTurnedByHand = false;

  /** It begins nearest to `aim`, or to the middle of the mat. */
  constructor(build: Build, offer: Offer, aim?: Point) {
    [this.build, this.offer] = [build, offer];
    this.#place = this.#nearest(this.turning, aim ?? middleOfBox(matOf(build)));
  }

  get turning(): Turning {
    return atWrapped(this.offer.turnings, this.#index);
  }

  get place(): Place {
    return this.#place;
  }

  get middle(): Point {
    return middleOf(this.turning, this.#place);
  }

  get move(): Move {
    const { build, offer } = this;
    return { kind: "place", turning: this.#index, at: this.#place.at, pods: offer.pods?.count, moves: build.moves };
  }

  #nearest(turning: Turning, aim: Point): Place {
    return leastOf(turning.places, (place) => distance(middleOf(turning, place), aim)) as Place;
  }

  /** A feature that stands against a wall turns to suit it, until the player turns it. */
  aimAt(aim: Point): void {
    if (this.offer.kind === "feature" && !this.#isTurnedByHand) {
      const cost = (turning: Turning): number =>
        distance(middleOf(turning, this.#nearest(turning, aim)), aim) + (turning === this.turning ? 0 : WORTH_TURNING);
      this.#index = this.offer.turnings.indexOf(leastOf(this.offer.turnings, cost) as Turning);
    }
    this.#place = this.#nearest(this.turning, aim);
  }

  /** Clockwise by 1, or back by -1. */
  turn(by: number, aim = this.middle): void {
    const { length } = this.offer.turnings;
    this.#index = (this.#index + by + length) % length;
    this.#isTurnedByHand = true;
    this.#place = this.#nearest(this.turning, aim);
  }

  /** To the next place in that direction, if there is one. */
  step([dx, dy]: Point): void {
    const [x, y] = this.#place.at;
    const ahead = ({ at }: Place): number => (at[0] - x) * dx + (at[1] - y) * dy;
    const aside = ({ at }: Place): number => Math.abs((at[0] - x) * dy + (at[1] - y) * dx);
    const places = this.turning.places.filter((place) => ahead(place) > 0);
    this.#place = leastOf(places, (place) => ahead(place) + SIDEWAYS_COST * aside(place)) ?? this.#place;
  }

  /** A place among those with the most doors, since they make loops. A room keeps off the mat's edge, to leave ways on. */
  chooseForMe(): void {
    const all = this.offer.turnings.flatMap(({ places }, index) => places.map((place) => ({ index, place })));
    const most = all.reduce((count, { place }) => Math.max(count, place.doors.length), 0);
    const stream = new Stream(this.build.seed, "for me", this.build.moves);
    let choices = all.filter(({ place }) => place.doors.length === most);
    if (this.offer.kind === "room") {
      const middle = middleOfBox(matOf(this.build));
      choices = sortedBy(choices, ({ index, place }) =>
        distance(middleOf(atWrapped(this.offer.turnings, index), place), middle),
      ).slice(0, Math.ceil(choices.length * CENTRAL_SHARE));
    }
    ({ index: this.#index, place: this.#place } = stream.pick(choices));
  }
}
