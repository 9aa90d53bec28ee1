// Users' glTF models: three.js reads each one, and then our export of it, and must find the same thing. Also exports
// that are instanced, or that race or fail.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { execFile, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { test } from "node:test";
import { promisify } from "node:util";
import { Matrix4, Texture, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { assertNear } from "./support/checks.mjs";
import { exportScene, inRepository, run, scratchPath } from "./support/hoophole.mjs";

const sceneFile = (objects) => {
  const path = scratchPath(".json");
  writeFileSync(path, JSON.stringify({ objects }));
  return path;
};
const attempt = (objects, output = scratchPath(".glb"), flags = []) => ({ ...spawnSync("hoophole-cli", ["export", sceneFile(objects), "-o", output, ...flags], { encoding: "utf8" }), output });
const propOf = (model) => [{ name: "P", type: "prop", params: { model, modelPivot: "file" } }];

/** A glTF of one bent quad. `change` may add accessors with `add`, and alter the document. */
function model(change) {
  const chunks = [];
  const gltf = { asset: { version: "2.0" }, scenes: [{ nodes: [0] }], nodes: [{ mesh: 0 }], accessors: [], bufferViews: [] };
  const view = (bytes) => {
    const byteOffset = Buffer.concat(chunks).length;
    chunks.push(bytes, Buffer.alloc(-bytes.length & 3));
    return gltf.bufferViews.push({ buffer: 0, byteOffset, byteLength: bytes.length }) - 1;
  };
  const add = (array, type, more = {}) => {
    const componentType = { Float32Array: 5126, Int16Array: 5122, Uint16Array: 5123, Uint8Array: 5121 }[array.constructor.name];
    const count = array.length / { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT4: 16 }[type];
    return gltf.accessors.push({ bufferView: view(Buffer.from(array.buffer)), componentType, count, type, ...more }) - 1;
  };
  const box = { min: [0, 0, 0], max: [1, 2, 0.5] };
  const primitive = { attributes: { POSITION: add(Float32Array.of(0, 0, 0, 1, 0, 0, 0, 2, 0, 1, 2, 0.5), "VEC3", box) }, indices: add(Uint16Array.of(0, 1, 2, 2, 1, 3), "SCALAR") };
  gltf.meshes = [{ primitives: [primitive] }];
  change({ gltf, primitive, add, view, box });
  const data = Buffer.concat(chunks);
  gltf.buffers = [{ byteLength: data.length }];
  const folder = scratchPath("");
  mkdirSync(folder);
  writeFileSync(join(folder, "a b+é.bin"), data);
  writeFileSync(join(folder, "m.gltf"), JSON.stringify({ ...gltf, buffers: [{ byteLength: data.length, uri: "a%20b+%C3%A9.bin" }] }));
  const text = Buffer.from(JSON.stringify(gltf).padEnd(4 * Math.ceil(JSON.stringify(gltf).length / 4)));
  const words = (...values) => Buffer.from(Uint32Array.of(...values).buffer);
  const glb = Buffer.concat([words(0x46546c67, 2, 28 + text.length + data.length, text.length, 0x4e4f534a), text, words(data.length, 0x4e4942), data]);
  return { path: join(folder, "m.gltf"), glb };
}

async function inThree(bytes) {
  const loader = new GLTFLoader().register(() => ({ name: "noImages", loadTexture: async () => new Texture() }));
  const gltf = await loader.parseAsync(new Uint8Array(bytes).buffer, "");
  gltf.scene.updateMatrixWorld(true);
  const triangles = [];
  gltf.scene.traverse((mesh) => {
    for (let instance = 0; mesh.isMesh && instance < (mesh.isInstancedMesh ? mesh.count : 1); ++instance) {
      const placing = mesh.isInstancedMesh ? new Matrix4().fromArray(mesh.instanceMatrix.array, 16 * instance).premultiply(mesh.matrixWorld) : mesh.matrixWorld;
      const { index } = mesh.geometry;
      for (let first = 0; first < index.count; first += 3) {
        const [a, b, c] = [0, 1, 2].map((corner) => mesh.getVertexPosition(index.getX(first + corner), new Vector3()).applyMatrix4(placing));
        const facing = b.clone().sub(a).cross(c.clone().sub(a)).multiplyScalar(Math.sign(placing.determinant()));
        triangles.push({ centre: a.add(b).add(c).divideScalar(3), facing });
      }
    }
  });
  return { triangles, gltf };
}

const uses = (gltf, name) => Object.assign(gltf, { extensionsUsed: [name], extensionsRequired: [name] });
const shapes = {
  "a mirrored node under a turned one": ({ gltf }) => (gltf.nodes = [{ children: [1], rotation: [0, 0.6, 0, 0.8] }, { mesh: 0, scale: [-2, 1, 1], translation: [1, 2, 3] }]),
  "quantised positions": ({ gltf, primitive, add, box }) => {
    uses(gltf, "KHR_mesh_quantization").nodes[0].scale = [3, 3, 3];
    primitive.attributes.POSITION = add(Int16Array.of(-32767, 0, 0, 900, 0, 0, 0, 20000, 0, 9000, 20000, 5000), "VEC3", { ...box, normalized: true });
  },
  "a strip": ({ primitive, add }) => Object.assign(primitive, { mode: 5, indices: add(Uint8Array.of(0, 1, 2, 3), "SCALAR") }),
  "a fan": ({ primitive, add }) => Object.assign(primitive, { mode: 6, indices: add(Uint8Array.of(0, 1, 3, 2), "SCALAR") }),
  "a sparse accessor": ({ gltf, view }) => {
    const [indices, values] = [Uint8Array.of(3), Float32Array.of(2, 3, 1)].map((array) => ({ bufferView: view(Buffer.from(array.buffer)) }));
    gltf.accessors[0].sparse = { count: 1, indices: { ...indices, componentType: 5121 }, values };
  },
  "a morph target's default weight": ({ gltf, primitive, add, box }) => {
    primitive.targets = [{ POSITION: add(Float32Array.of(0, 0, 1, 0, 0, 0, 0, 2, 0, 0, 0, 0), "VEC3", box) }];
    gltf.meshes[0].weights = [0.5];
  },
  instances: ({ gltf, add }) => {
    const attributes = { TRANSLATION: add(Float32Array.of(0, 0, 0, 4, 0, 1), "VEC3"), ROTATION: add(Float32Array.of(0, 0, 0, 1, 0.6, 0, 0, 0.8), "VEC4") };
    Object.assign(uses(gltf, "EXT_mesh_gpu_instancing").nodes[0], { scale: [0.5, 0.5, 0.5], extensions: { EXT_mesh_gpu_instancing: { attributes } } });
  },
  "a mirrored skin": ({ gltf, primitive, add }) => {
    gltf.nodes = [{ children: [1, 2], scale: [-1, 1, 1] }, { mesh: 0, skin: 0 }, { translation: [1, 0, 0] }];
    gltf.skins = [{ joints: [2] }];
    primitive.attributes.JOINTS_0 = add(new Uint8Array(16), "VEC4");
    primitive.attributes.WEIGHTS_0 = add(Float32Array.from({ length: 16 }, (_, at) => Number(at % 4 === 0)), "VEC4");
  },
  "a model that requires lights": ({ gltf }) => {
    uses(gltf, "KHR_lights_punctual").extensions = { KHR_lights_punctual: { lights: [{ type: "point" }] } };
    gltf.nodes[0].children = [gltf.nodes.push({ extensions: { KHR_lights_punctual: { light: 0 } } }) - 1];
  },
  "a skin under an armature in centimetres": ({ gltf, primitive, add }) => {
    gltf.nodes = [{ children: [1, 2], scale: [0.01, 0.01, 0.01] }, { mesh: 0, skin: 0 }, { translation: [0, 50, 0], children: [3] }, { rotation: [0, 0, 0.6, 0.8] }];
    const unbinding = new Matrix4().makeScale(100, 100, 100).elements;
    gltf.skins = [{ joints: [2, 3], inverseBindMatrices: add(Float32Array.from([...unbinding, ...unbinding]), "MAT4") }];
    primitive.attributes.JOINTS_0 = add(Uint8Array.from({ length: 16 }, (_, at) => (at % 4 === 1 ? 1 : 0)), "VEC4");
    primitive.attributes.WEIGHTS_0 = add(Float32Array.of(1, 0, 0, 0, 1, 0, 0, 0, 0.5, 0.5, 0, 0, 0, 1, 0, 0), "VEC4");
  },
};

for (const [name, change] of Object.entries(shapes)) {
  test(`${name} arrives with the triangles that three.js finds`, async () => {
    const { path, glb } = model(change);
    const [theirs, ours] = [await inThree(glb), await inThree(readFileSync(exportScene({ objects: propOf(path) })))];
    assert.equal(ours.triangles.length, theirs.triangles.length);
    for (const { centre, facing } of theirs.triangles) {
      assertNear(ours.triangles.find((other) => other.centre.distanceTo(centre) < 1e-4).facing, facing, 1e-3);
    }
  });
}

const trianglesIn = async (path) => (await inThree(readFileSync(exportScene({ objects: propOf(path) })))).triangles;

test("a hidden node is left out, with all that is under it", async () => {
  const visible = (value) => ({ KHR_node_visibility: { visible: value } });
  const { path } = model(({ gltf }) => {
    uses(gltf, "KHR_node_visibility").nodes = [
      { mesh: 0, children: [1], extensions: visible(true) },
      { mesh: 0, children: [2], translation: [3, 0, 0], extensions: visible(false) },
      { mesh: 0, translation: [3, 0, 0], extensions: visible(true) },
    ];
  });
  assert.deepEqual(await trianglesIn(path), await trianglesIn(model(() => {}).path));
});

test("every integer may be written with a fraction or an exponent", async () => {
  const { path } = model(shapes["a skin under an armature in centimetres"]);
  const [text, expected] = [readFileSync(path, "utf8"), await trianglesIn(path)];
  for (const ending of [".0", "e0"]) {
    writeFileSync(path, text.replaceAll(/(?<=[:,[]\d+)(?=[,\]}])/g, ending));
    assert.deepEqual(await trianglesIn(path), expected);
  }
});

test("a file's own tangents follow its morph targets and its mirrored nodes into the export", async () => {
  const { path } = model(({ gltf, primitive, add }) => {
    const each = (...values) => add(Float32Array.from([values, values, values, values].flat()), `VEC${values.length}`);
    Object.assign(primitive.attributes, { NORMAL: each(0, 0, 1), TANGENT: each(0.3, 0, 0, 1), TEXCOORD_0: each(0.5, 0.5) });
    primitive.targets = [{ TANGENT: each(0, 0.8, 0) }];
    Object.assign(gltf.nodes[0], { weights: [1], scale: [-2, 1, 1] });
  });
  const { tangent } = (await inThree(readFileSync(exportScene({ objects: propOf(path) })))).gltf.scene.getObjectByName("P_Body").geometry.attributes;
  for (let vertex = 0; vertex < 4; ++vertex) {
    assertNear(new Vector3().fromBufferAttribute(tangent, vertex), new Vector3(-0.6, 0.8, 0), 1e-6, "the tangent");
    assert.equal(tangent.getW(vertex), -1);
  }
});

test("all that a material says is in the export, with its pictures byte for byte", async () => {
  const png = scratchPath(".png");
  run("hoophole-cli", ["render", sceneFile([]), "--size", "8x8", "-o", png]);
  const picture = Buffer.concat([readFileSync(png), Buffer.from("a tail that no encoder of ours would write")]);
  const transform = { KHR_texture_transform: { offset: [0.5, 0.25], rotation: 0.5, scale: [2, 3] } };
  const material = {
    name: "Paint",
    pbrMetallicRoughness: { baseColorFactor: [1, 0.5, 0.25, 0.75], metallicFactor: 0.25, roughnessFactor: 0.5, baseColorTexture: { index: 0, extensions: transform }, metallicRoughnessTexture: { index: 0 } },
    normalTexture: { index: 0, scale: 0.5 },
    occlusionTexture: { index: 0, texCoord: 1, strength: 0.25 },
    emissiveTexture: { index: 0 },
    emissiveFactor: [1, 0.5, 0],
    alphaMode: "MASK",
    alphaCutoff: 0.25,
    doubleSided: true,
    extensions: { KHR_materials_emissive_strength: { emissiveStrength: 4 } },
  };
  const sampler = { magFilter: 9728, minFilter: 9986, wrapS: 33648, wrapT: 33071 };
  const { path } = model(({ gltf, primitive, add, view }) => {
    Object.assign(gltf, { materials: [material], samplers: [sampler], textures: [{ source: 0, sampler: 0 }], images: [{ bufferView: view(picture), mimeType: "image/png" }] });
    const uvs = Float32Array.of(0, 0, 1, 0, 0, 1, 1, 1);
    Object.assign(primitive.attributes, { TEXCOORD_0: add(uvs, "VEC2"), TEXCOORD_1: add(uvs.map((value) => value / 2), "VEC2") });
    primitive.attributes.COLOR_0 = add(Uint8Array.from({ length: 16 }, (_, at) => [255, 51, 0, 255][at % 4]), "VEC4", { normalized: true });
    primitive.material = 0;
  });
  const { output, stderr } = attempt(propOf(path));
  assert.equal(stderr + spawnSync(process.execPath, [inRepository("tests/interop/validate.mjs"), output], { encoding: "utf8" }).stdout, "");
  const { gltf } = await inThree(readFileSync(output));
  const tidy = (value) => JSON.parse(JSON.stringify(value, (_, item) => (typeof item === "number" ? Number(item.toFixed(9)) : item)));
  assert.deepEqual(tidy([gltf.parser.json.materials, gltf.parser.json.samplers]), [[material], [sampler]]);
  assert.ok(readFileSync(output).includes(picture));
  const { color, uv1 } = gltf.scene.getObjectByName("P_Body").geometry.attributes;
  assert.deepEqual([color.getY(0).toFixed(3), Math.max(...uv1.array)], ["0.200", 0.5]);
});

test("what is left out of a model is named, and what it cannot do without refuses it", () => {
  const textured = (uri) => ({ gltf, primitive, add }) => {
    Object.assign(gltf, { materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }], textures: [{ source: 0 }], images: [{ uri }] });
    Object.assign(primitive, { material: 0 }).attributes.TEXCOORD_0 = add(new Float32Array(8), "VEC2");
  };
  const cases = [
    [textured("Textures/palette.png"), 0, "Textures/palette.png, which is missing"],
    [textured("data:image/ktx2;base64,q0tUWCAyMLsNChoK"), 0, "texture #0 is damaged, or is in a format"],
    [({ gltf }) => (gltf.extensionsUsed = ["KHR_materials_sheen"]), 0, "KHR_materials_sheen, which is left out"],
    [({ gltf }) => uses(gltf, "KHR_materials_clearcoat"), 0, "KHR_materials_clearcoat, which is left out"],
    [({ gltf, primitive }) => gltf.meshes[0].primitives.push({ ...primitive, mode: 1 }), 0, "points and lines"],
    [({ gltf }) => uses(gltf, "KHR_texture_basisu"), 1, "requires the extension KHR_texture_basisu"],
    [({ gltf }) => (gltf.accessors[0].count = 400), 1, "points outside its own data"],
    [({ gltf }) => (gltf.nodes[0].children = [0]), 1, "not a tree"],
    [({ gltf }) => (gltf.nodes[0].mesh = 7), 1, "item 7 of its meshes"],
  ];
  for (const [change, expected, words] of cases) {
    const { status, stderr } = attempt(propOf(model(change).path));
    assert.ok(status === expected && stderr.includes(words), `${words}: ${stderr}`);
  }
});

test("instanced props are where their nodes would be", async () => {
  const objects = [{ name: "City", type: "city", rotation: [0, 30, 0], params: { count: 60, size: 30 } }, ...[5, 9].map((x) => ({ name: `Box${x}`, type: "prop", position: [x, 1, 40] }))];
  const [plain, instanced] = [[], ["--instancing"]].map((flags) => attempt(objects, undefined, flags));
  assert.match(instanced.stderr, /props are instances/);
  assert.equal(spawnSync(process.execPath, [inRepository("tests/interop/validate.mjs"), instanced.output], { encoding: "utf8" }).stdout, "");
  const [a, b] = await Promise.all([plain, instanced].map(({ output }) => inThree(readFileSync(output))));
  const meanOf = ({ triangles }) => triangles.reduce((sum, { centre }) => sum.add(centre.clone().multiply(centre)), new Vector3()).divideScalar(triangles.length);
  assert.equal(b.triangles.length, a.triangles.length);
  assertNear(meanOf(b), meanOf(a), 1e-3);
  const propNodesOf = ({ gltf }) => gltf.parser.json.nodes.filter(({ extras }) => extras?.hoophole.mass).length;
  const instances = Number(/(\d+) props are instances/.exec(instanced.stderr)[1]);
  assert.ok(instances > 50 && propNodesOf(b) === propNodesOf(a) - instances, `${instances}`);
});

test("a destination that cannot be written is refused before the scene is built", () => {
  const { status, stderr } = attempt(propOf("gone.obj"), join(scratchPath(""), "out.glb"));
  assert.ok(status === 1 && /out\.glb: cannot be written: No such file/.test(stderr), stderr);
});

test("exports that race to one path leave a model and its own parameters", async () => {
  const folder = scratchPath("");
  mkdirSync(folder);
  const scene = sceneFile([{ name: "Box", type: "prop" }]);
  for (let round = 0; round < 25; ++round) {
    await Promise.all([1, 2, 3, 4].map((mass) => promisify(execFile)("hoophole-cli", ["export", scene, "--set", `Box.mass=${mass}`, "-o", join(folder, "out.gltf")])));
    const [gltf, params] = ["out.gltf", "out.params.json"].map((name) => JSON.parse(readFileSync(join(folder, name), "utf8")));
    assert.equal(gltf.nodes[0].extras.hoophole.mass, params.objects[0].params.mass);
  }
  assert.equal(readdirSync(folder).length, 2);
});
