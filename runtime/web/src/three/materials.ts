// Materials that differ only in their colours can be drawn as one, with a colour for each instance.
import { Color, Euler, type Material, Texture, Vector2 } from "three";

const identities = new Set(["uuid", "name", "version", "color"]);

/** Undefined for a kind of material that has none. */
export function colorOf(material: Material | undefined): Color | undefined {
  return material && "color" in material && material.color instanceof Color ? material.color : undefined;
}

export function whiteCopyOf(material: Material): Material {
  const copy = material.clone();
  colorOf(copy)?.setScalar(1);
  return copy;
}

/** Equal for materials that are drawn alike but for their colours. */
export function finishOf(material: Material): string {
  let finish = "";
  for (const [key, value] of Object.entries(material) as [string, unknown][]) {
    if (identities.has(key)) {
      continue;
    }
    if (value instanceof Texture) {
      finish += [value.source.uuid, value.channel, value.wrapS, value.wrapT, value.magFilter, value.minFilter, value.rotation, ...value.offset, ...value.repeat].join();
    } else if (value instanceof Color || value instanceof Vector2 || value instanceof Euler) {
      finish += [...value].join();
    } else if (typeof value === "function") {
      return material.uuid; // The game has changed its shader, and a copy would not have that.
    } else {
      finish += typeof value === "object" ? JSON.stringify(value) : `${value as string | number | boolean}`;
    }
    finish += ";";
  }
  return finish;
}
