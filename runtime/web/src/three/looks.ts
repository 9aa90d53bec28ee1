import { Mesh, MeshDepthMaterial, MeshDistanceMaterial, MeshStandardMaterial, type Object3D, SphereGeometry } from "three";
import { clone } from "three/addons/utils/SkeletonUtils.js";
import type { Body, WorldObject } from "../index.js";
import { InstanceView } from "./batch.js";
import type { ExportedObject } from "./exported-objects.js";
import { type Fit, asItIs, fitOf } from "./fit.js";
import { type Batching, instantiate } from "./instances.js";
import { primitivesOf } from "./nodes.js";
import { plainModelOf } from "./plain-model.js";
import { Resources } from "./resources.js";
import type { View } from "./track.js";
import { nodeViewOf } from "./views.js";

/** A node, and the body that it looks like. */
type Model = Pick<ExportedObject, "node" | "body">;

/** A view that was made during play, and goes when its object does. */
interface Made {
  view: View;
  resources: Resources;
  /** What it is a copy of, or else its own plain model. */
  model: Model;
}

const unitBall = { colliders: [], ball: { radius: 1 } } as unknown as Body;

/**
 * Chooses how each object is drawn: by its own model in the export, by a copy of its original's, or by a plain model of its
 * shapes. A model is stretched to fit a body that the game has resized.
 */
export class Looks {
  readonly #root: Object3D;
  readonly #resources: Resources;
  readonly #models = new Map<WorldObject, Model>();
  /** These outlast their objects, which a restored state may bring back. */
  readonly #exportedViews = new Map<WorldObject, View>();
  readonly #made = new Map<WorldObject, Made>();
  readonly #plainBall: Model;
  readonly #shadowMaterials = { customDepthMaterial: new MeshDepthMaterial(), customDistanceMaterial: new MeshDistanceMaterial() };

  /** The nodes of `exported` must be out of the scene. `resources` takes what lasts as long as this. */
  constructor(root: Object3D, exported: readonly ExportedObject[], batching: Batching, resources: Resources) {
    [this.#root, this.#resources] = [root, resources];
    const ball = new Mesh(new SphereGeometry(), new MeshStandardMaterial({ color: 0xd9621e, roughness: 0.8 }));
    this.#plainBall = { node: Object.assign(ball, { castShadow: true, receiveShadow: true }), body: unitBall };
    resources.addAllOf(ball);
    const instances = instantiate(exported, root, batching, resources);
    for (const model of exported) {
      const { object, node, body } = model;
      this.#models.set(object, model);
      this.#exportedViews.set(object, instances.get(node) ?? nodeViewOf(object.kind, root, node, resources, body.hole?.radius));
    }
    Object.values(this.#shadowMaterials).forEach((material) => resources.add(material));
    for (const node of [root, ...exported.map((model) => model.node)]) {
      this.#useOwnShadowMaterials(node);
    }
  }

  /** The view that suits an object as it is now. That is the one it had, if possible. */
  viewOf(object: WorldObject): View {
    const exported = this.#models.get(object.original ?? object);
    if (exported && !object.modified) {
      return this.#fitted(object, exported, asItIs);
    }
    const body = object.describe();
    // A hole that was exported inactive has no well.
    const isUsable = !body.hole?.active || (exported && primitivesOf(exported.node).length > 0);
    for (const model of [isUsable ? exported : undefined, body.ball && this.#plainBall, this.#made.get(object)?.model]) {
      const fit = model && fitOf(model.body, body);
      if (fit) {
        return this.#fitted(object, model, fit);
      }
    }
    const resources = new Resources();
    const model = { node: plainModelOf(body, resources), body };
    return this.#make(object, model, model.node, resources);
  }

  /** Replaces the instance that draws an exported object with its own node, for good. Returns whether it had one. */
  unbatch(object: WorldObject): boolean {
    const view = this.#exportedViews.get(object);
    if (view instanceof InstanceView) {
      this.#exportedViews.set(object, nodeViewOf(object.kind, this.#root, view.node, this.#resources));
    }
    return view instanceof InstanceView;
  }

  /** Releases what was made for an object during play. */
  release(object: WorldObject): void {
    this.#made.get(object)?.resources.dispose();
    this.#made.delete(object);
  }

  /**
   * The renderer's own shadow materials remember the last texture that they drew, and would upload it again after it had
   * been disposed of. An alpha-tested material is safe, since the renderer keeps a pair for each.
   */
  #useOwnShadowMaterials(node: Object3D): void {
    for (const mesh of primitivesOf(node).filter(({ material }) => "map" in material && material.map && material.alphaTest === 0)) {
      Object.assign(mesh, this.#shadowMaterials);
    }
  }

  #fitted(object: WorldObject, model: Model, fit: Fit): View {
    const made = this.#made.get(object);
    let view = model === this.#models.get(object) ? this.#exportedViews.get(object) : undefined;
    if (view) {
      this.release(object);
    } else if (made?.model === model) {
      view = made.view;
    } else {
      const node = clone(model.node);
      node.scale.setScalar(1);
      this.#useOwnShadowMaterials(node);
      view = this.#make(object, model, node, new Resources());
    }
    view.stretch(fit);
    return view;
  }

  #make(object: WorldObject, model: Model, node: Object3D, resources: Resources): View {
    this.release(object);
    const view = nodeViewOf(object.kind, this.#root, node, resources, model.body.hole?.radius);
    this.#made.set(object, { view, resources, model });
    return view;
  }
}
