// Times the web package for the benchmarks, and prints JSON: web_costs.mjs shots|softBody|idleCity ARGUMENTS...
import console from "node:console";
import { readFileSync } from "node:fs";
import { performance } from "node:perf_hooks";
import process from "node:process";
import { World } from "../../../build/web/package/dist/index.js";
import { readGlb } from "../support/glb.mjs";
import { example, exportScene } from "../support/hoophole.mjs";
import { joltNet } from "./jolt_net.mjs";

const [trial, model, entriesFile] = process.argv.slice(2);
const stepsOfAShot = 30;
const stepsToRest = 240;

/** An engine has `begin(entry)`, `step()` and `knots()`. Returns the mean cost of a step in microseconds, taking each
 * shot's best run. */
function costOf(engine, entries, runs) {
  const best = entries.map(() => Infinity);
  for (let run = 0; run < runs; ++run) {
    entries.forEach((entry, at) => {
      engine.begin(entry);
      const start = performance.now();
      for (let step = 0; step < stepsOfAShot; ++step) engine.step();
      best[at] = Math.min(best[at], performance.now() - start);
    });
  }
  return (1000 * best.reduce((sum, time) => sum + time)) / entries.length / stepsOfAShot;
}

/** The median, over the shots, of the most that any cord is stretched at the end of a step. */
function stretchOf(engine, entries, { knots, cords }) {
  const length = (points, [a, b]) => Math.hypot(...[0, 1, 2].map((axis) => points[3 * a + axis] - points[3 * b + axis]));
  const rest = cords.map((cord) => length(knots.flat(), cord));
  const worst = entries.map((entry) => {
    engine.begin(entry);
    return Math.max(...Array.from({ length: stepsOfAShot }, () => {
      engine.step();
      const points = engine.knots();
      return Math.max(...cords.map((cord, at) => length(points, cord) / rest[at] - 1));
    }));
  });
  return worst.sort((a, b) => a - b)[worst.length >> 1];
}

async function ourNet() {
  const world = await World.load(readFileSync(model));
  const [ball, hoop] = [world.object("Ball"), world.object("Hoop")];
  const begin = (entry) => {
    ball.teleport({ position: [20, 100, 0] });
    for (let step = 0; step < stepsToRest; ++step) world.step();
    ball.throw(entry);
  };
  return { begin, step: () => world.step(), knots: () => hoop.knots() };
}

const trials = {
  async shots() {
    return { usAStep: costOf(await ourNet(), JSON.parse(readFileSync(entriesFile)), 5) };
  },

  async softBody() {
    const entries = JSON.parse(readFileSync(entriesFile));
    const { bodies } = readGlb(model).json.extras.hoophole.world;
    const [{ net }, { ball }] = ["net", "ball"].map((key) => bodies.find((body) => body[key]));
    const ours = await ourNet();
    const stretch = stretchOf(ours, entries, net);
    // For each number of collision steps, the fewest iterations that stretch no more than ours, to within 5%.
    let best = { cost: Infinity };
    for (const steps of [1, 2, 4, 8, 16, 32]) {
      for (let iterations = 1; steps * iterations <= 2048; iterations += Math.max(1, Math.floor(iterations / 20))) {
        const jolt = joltNet(net, ball, steps, iterations);
        const joltStretch = stretchOf(jolt, entries, net);
        const cost = joltStretch <= stretch ? costOf(jolt, entries, 3) : Infinity;
        jolt.free();
        best = cost < best.cost ? { cost, steps, iterations, joltStretch } : best;
        if (cost < Infinity) break;
      }
    }
    const usAStep = costOf(ours, entries, 3);
    return {
      usAStep,
      "stretch%": 100 * stretch,
      joltUsAStep: best.cost,
      "joltStretch%": 100 * best.joltStretch,
      joltSteps: best.steps,
      joltIterations: best.iterations,
      timesAsFast: best.cost / usAStep,
    };
  },

  async idleCity() {
    const worlds = [];
    for (const count of [1000, 10000]) {
      const size = Math.round(2.3 * Math.sqrt(count));
      const settings = [`City.count=${count}`, `City.size=${size}`, `Ground.size=${size + 20}`, ...["Gulp", "Nibble", "Chomp"].map((bot) => `${bot}.control=still`)];
      worlds.push(await World.load(readFileSync(exportScene(example("hole-city", settings.flatMap((setting) => ["--set", setting]))))));
    }
    const best = [Infinity, Infinity];
    for (let run = 0; run < 20; ++run) {
      worlds.forEach((world, at) => {
        const start = performance.now();
        for (let step = 0; step < 1000; ++step) {
          world.step();
          world.takeChanges();
        }
        best[at] = Math.min(best[at], performance.now() - start);
      });
    }
    return { usFor1000: best[0], usFor10000: best[1], costShare: best[1] / best[0] };
  },
};
console.log(JSON.stringify(await trials[trial]()));
