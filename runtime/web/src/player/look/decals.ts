import type { Object3D } from "three";
import { exportedName, primitivesOf } from "../../three/nodes.js";

/** How many others lie a few millimetres under this part, or under the parts of this object. */
function layerOf(node: Object3D): number {
  const { type } = (node.userData.hoophole ?? {}) as { type?: string };
  if (type !== undefined) {
    return type === "court" ? 1 : 0;
  }
  const name = exportedName(node).replace(/_LOD\d$/, "");
  return /_(Paint|Lines)$/.test(name) ? 2 : Number(/_(Streets|BackboardFace)$/.test(name));
}

/** Draws streets, courts and markings a little nearer than they are, or from afar they would flicker with what they lie on. */
export function liftDecals(root: Object3D): void {
  root.traverse((node) => {
    const layer = layerOf(node);
    for (const { material } of layer > 0 ? primitivesOf(node) : []) {
      Object.assign(material, { polygonOffset: true, polygonOffsetFactor: -layer, polygonOffsetUnits: -2 * layer });
    }
  });
}
