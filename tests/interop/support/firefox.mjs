// Firefox under Xvfb, with a fresh profile and no network, driven over its Marionette protocol.
import { Buffer } from "node:buffer";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import process from "node:process";
import { setTimeout as pause } from "node:timers/promises";
import { scratchPath } from "./hoophole.mjs";

const preferences = {
  "marionette.port": 0, // It then writes the port that it chose into the profile.
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "app.update.enabled": false,
  "app.normandy.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "toolkit.telemetry.enabled": false,
  "browser.startup.page": 0,
  "webgl.force-enabled": true, // In software, if need be.
};

/** Each message is its length in bytes, a colon, and JSON. */
async function* messagesOf(socket) {
  let unread = Buffer.alloc(0);
  for await (const chunk of socket) {
    unread = Buffer.concat([unread, chunk]);
    for (let colon; (colon = unread.indexOf(":")) > 0; ) {
      const end = colon + 1 + Number(unread.subarray(0, colon).toString());
      if (unread.length < end) {
        break;
      }
      yield JSON.parse(unread.subarray(colon + 1, end));
      unread = unread.subarray(end);
    }
  }
}

/** Calls `drive` with a function that sends one WebDriver command, and returns its value. */
export async function withFirefox(drive) {
  const profile = scratchPath("");
  mkdirSync(profile);
  writeFileSync(join(profile, "user.js"), Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`).join(""));
  const firefox = spawn("xvfb-run", ["-a", "firefox-esr", "--marionette", "--no-remote", "--profile", profile, "about:blank"], {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, HOME: profile, MOZ_DISABLE_NONLOCAL_CONNECTIONS: "1", MOZ_CRASHREPORTER_DISABLE: "1" },
  });
  const exited = once(firefox, "exit");
  try {
    const portFile = join(profile, "MarionetteActivePort");
    while (!existsSync(portFile) || readFileSync(portFile).length === 0) {
      if (firefox.exitCode !== null) {
        throw new Error(`xvfb-run firefox-esr ended with status ${firefox.exitCode}`);
      }
      await pause(100);
    }
    const socket = connect(Number(readFileSync(portFile, "utf8")), "127.0.0.1");
    const messages = messagesOf(socket);
    await messages.next(); // Its greeting.
    let commands = 0;
    const send = async (command, parameters = {}) => {
      const text = JSON.stringify([0, ++commands, command, parameters]);
      socket.write(`${Buffer.byteLength(text)}:${text}`);
      const [, , error, result] = (await messages.next()).value;
      if (error) {
        throw new Error(`${command}: ${error.message}`);
      }
      return result?.value;
    };
    await send("WebDriver:NewSession", { timeouts: { script: 240e3, implicit: 120e3 } });
    try {
      await drive(send);
    } finally {
      await send("Marionette:Quit");
      socket.destroy();
      await exited;
    }
  } finally {
    if (firefox.exitCode === null) {
      process.kill(-firefox.pid); // Its process group, which has Xvfb too.
    }
  }
}
