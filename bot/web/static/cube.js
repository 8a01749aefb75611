// The doubling cube's two buttons: Roll and Double, or Take and Pass.

import { button } from "./dom.js";

/** @import {Send, State, Turn} from "./types.js" */

/**
 * They rest once one is touched, until the server has answered with a state.
 * @param {Send} send
 * @param {State} state
 * @param {Turn} turn
 */
export function offerActs(send, { match, seq }, turn) {
  const buttons = [button("cube-on"), button("cube-other")];
  turn.acts.forEach(({ act, label }, index) => {
    Object.assign(buttons[index], { textContent: label, disabled: false });
    buttons[index].onclick = () => {
      if (!send({ type: "cube", match, seq, act })) return;
      for (const each of buttons) each.disabled = true;
    };
  });
}
