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
    const parts = [...parent.children];
    const lod = new LOD();
    [0, ...lodDistances].forEach((distance, level) => {
      const group = new Group();
      parts.filter((part) => levelOf(part) === level).forEach((part) => group.add(part));
      lod.addLevel(group, distance, 0.1);
    });
    parent.add(lod);
  }
}
