// The levels of detail of an export, whose nodes' names end in `_LOD0` and up.
import { Group, LOD, type Object3D } from "three";
import { exportedName } from "./nodes.js";

/** Undefined for a node that is no level of anything. */
export function levelOf(node: Object3D): number | undefined {
  const digits = /_LOD(\d)$/.exec(exportedName(node))?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** Puts the levels under an object's node into `LOD`s, which show one at a time. */
export function groupLevels(object: Object3D): void {
  const { lodDistances } = (object.userData.hoophole ?? {}) as { lodDistances?: number[] };
  if (!lodDistances) {
    return;
  }
  const hinges = object.children.filter((child) => exportedName(child).endsWith("_RimHinge"));
  for (const parent of [object, ...hinges]) {
    // A copy of a node may have its groups already.
    const lod = parent.children.find((child): child is LOD => child instanceof LOD) ?? gather(parent, lodDistances);
    lod.levels.forEach(({ object: group }, level) => {
      group.visible = level === 0;
      group.raycast = () => level === 0; // Rays would hit every level, even the hidden ones.
    });
  }
}

function gather(parent: Object3D, distances: readonly number[]): LOD {
  const parts = [...parent.children];
  const lod = new LOD();
  [0, ...distances].forEach((distance, level) => {
    const group = new Group();
    parts.filter((part) => levelOf(part) === level).forEach((part) => group.add(part));
    lod.addLevel(group, distance, 0.1);
  });
  parent.add(lod);
  return lod;
}
