// Reads the world definition of a loaded glTF, which says how each object was before the game changed it.
import { Matrix4, Quaternion, Vector3 } from "three";
import type { GLTF } from "three/addons/loaders/GLTFLoader.js";
import type { Body, Rotation, Vector } from "../index.js";

interface WorldDefinition {
  bodies: Body[];
  objects: { name: string; body: number; position: Vector; rotation: Rotation; members?: [body: number, ...pose: number[]][] }[];
}

export interface Definition {
  body: Body | undefined;
  pose(): Matrix4;
}

export function definitionsByName(gltf: GLTF): Map<string, Definition> {
  const { bodies = [], objects = [] } = (gltf.userData.hoophole as { world?: WorldDefinition } | undefined)?.world ?? {};
  const found = new Map<string, Definition>();
  const add = (name: string, body: number, pose: number[]): void => {
    found.set(name, { body: bodies[body], pose: () => new Matrix4().compose(new Vector3().fromArray(pose), new Quaternion().fromArray(pose, 3), new Vector3(1, 1, 1)) });
  };
  for (const { name, body, position, rotation, members = [] } of objects) {
    add(name, body, [...position, ...rotation]);
    members.forEach(([member, ...pose], index) => {
      add(`${name}_${index + 1}`, member, pose);
    });
  }
  return found;
}
