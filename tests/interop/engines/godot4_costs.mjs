// Prints what a frame costs in Godot 4, in milliseconds, as JSON: godot4_costs.mjs ENGINE.
import process from "node:process";
import { cleanEntries } from "../support/entries.mjs";
import { Project } from "../support/godot4.mjs";
import { botCity } from "../support/hoophole.mjs";

const project = new Project();
project.add("hoop", { objects: [{ name: "Hoop", type: "hoop", position: [0, 3.05, 0] }, { name: "Ball", type: "ball" }] }, ["--no-clips"]);
project.add("city", botCity());
project.import();
const options = { engine: process.argv[2] };
const net = project.play("costs", "net", { level: "hoop", entries: cleanEntries(100, 10) }, options);
const city = project.play("costs", "city", { level: "city", seconds: 30 }, options);
process.stdout.write(JSON.stringify({ ...net, ...city }));
