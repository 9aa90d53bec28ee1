// Starts the player page, and joins its buttons and files to the player.
import { UnplayableError, damaged, graphicsLost, noWebGl, stopped } from "./faults.js";
import { element, onClick, refuse, show, showMessage } from "./hud.js";
import { Input } from "./input.js";
import { BakedLight } from "./look/baked-light.js";
import { Player, modeNames } from "./player.js";
import { Stage } from "./stage.js";

const welcome = "Open a Hoophole export to play it, or drop one here.";

function acceptFiles(player: Player): void {
  const chooser = element("#file", HTMLInputElement);
  const isExport = ({ name }: File): boolean => /\.(glb|gltf)$/i.test(name);
  const openFrom = (files: FileList | null | undefined): void => {
    // An export comes with its parameter file, and people drop both.
    const file = [...(files ?? [])].find(isExport) ?? files?.[0];
    if (file) {
      void player.open({ name: file.name, isExport: isExport(file), bytes: file.arrayBuffer() });
    }
  };
  onClick("#open", chooser.click.bind(chooser));
  chooser.addEventListener("change", () => {
    openFrom(chooser.files);
    chooser.value = "";
  });
  addEventListener("dragover", (event) => {
    event.preventDefault();
  });
  addEventListener("drop", (event) => {
    event.preventDefault();
    openFrom(event.dataTransfer?.files);
  });
}

/** The export that was packed into the page. */
function decode(base64: string): ArrayBuffer {
  try {
    return Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)).buffer;
  } catch {
    throw new UnplayableError(damaged);
  }
}

async function start(): Promise<void> {
  const canvas = element("canvas", HTMLCanvasElement);
  const context = canvas.getContext("webgl2", { antialias: true, alpha: false });
  if (!context) {
    refuse(noWebGl);
    return;
  }
  canvas.addEventListener("webglcontextlost", showMessage.bind(null, graphicsLost));
  canvas.addEventListener("webglcontextrestored", showMessage.bind(null, ""));
  const stage = new Stage(canvas, context, await BakedLight.load());
  const player = new Player(stage, new Input(canvas));
  for (const name of modeNames) {
    onClick(`#${name}`, player.choose.bind(player, name));
  }
  for (const selector of ["#restart", "#again"]) {
    onClick(selector, player.restart.bind(player));
  }
  acceptFiles(player);
  const embedded = document.getElementById("export");
  if (embedded) {
    await player.open({ name: decodeURIComponent(embedded.dataset.name ?? ""), isExport: true, bytes: Promise.resolve(embedded.textContent).then(decode) });
  }
  if (!document.body.classList.contains("playing")) {
    stage.light.bake({});
    show("#welcome", welcome);
  }
}

if (!document.body.classList.contains("refused")) {
  addEventListener("error", showMessage.bind(null, stopped));
  addEventListener("unhandledrejection", showMessage.bind(null, stopped));
  onClick("#dismiss", showMessage.bind(null, ""));
  addEventListener("keydown", ({ code }) => {
    if (code === "Escape") {
      showMessage("");
    }
  });
  void start();
}
