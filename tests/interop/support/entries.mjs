// Clean entries into a default hoop, in its own axes: 3 to 15 m/s at 35° to 90°, touching nothing above the ring.
import { MathUtils, Vector3 } from "three";

const [ring, bar, ball, board, gravity, runUp] = [0.23, 0.012, 0.12, -0.292, 9.81, 0.35];
const between = (least, most) => least + (most - least) * MathUtils.seededRandom();

function isClean({ position, velocity }) {
  for (let time = 0; time < 0.3; time += 0.0005) {
    const at = position.clone().addScaledVector(velocity, time);
    at.y -= (gravity * time * time) / 2;
    if (Math.hypot(Math.hypot(at.x, at.z) - ring, at.y) < ball + bar + 0.001 || (at.y > 0 && at.z < board + ball)) {
      return false;
    }
  }
  return true;
}

export function cleanEntries(count, fastest = 15) {
  MathUtils.seededRandom(1);
  const entries = [];
  while (entries.length < count) {
    const [speed, angle, backspin] = [between(3, fastest), MathUtils.degToRad(between(35, 90)), between(0, 6 * Math.PI)];
    // The place is drawn again and again for one speed and angle, so that flat entries are not thinned out.
    for (let attempt = 0; attempt < 400; ++attempt) {
      const [heading, room, time] = [between(-Math.PI / 2, Math.PI / 2), 0.11 * 0.99 ** attempt, runUp / speed];
      const onward = new Vector3(Math.sin(heading), 0, -Math.cos(heading));
      const velocity = onward.clone().multiplyScalar(speed * Math.cos(angle)).setY(gravity * time - speed * Math.sin(angle));
      const position = new Vector3(between(-room, room), (gravity * time * time) / 2, between(-room, room)).addScaledVector(velocity, -time);
      if (isClean({ position, velocity })) {
        entries.push({ position: [...position], velocity: [...velocity], spin: [-onward.z * backspin, 0, onward.x * backspin] });
        break;
      }
    }
  }
  return entries;
}
