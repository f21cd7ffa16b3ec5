import { connect } from "../transport/host.js";

export class Connection {
  /** @param {Parameters<typeof connect>} given */
  constructor(...given) {
    this.send = connect(...given).send;
  }
}
