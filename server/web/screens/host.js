// The host's page: the campaigns on this server.

import { Api } from "../core/api.js";
import { remember } from "../core/storage.js";
import { backupsView } from "../hosting/backups.js";
import { campaignRow } from "../hosting/campaign.js";
import { addSample, createCampaign, importArchive } from "../hosting/founding.js";
import { reachView } from "../hosting/reach.js";
import { button, buttons, hint, row, rows, section, unseen } from "../ui/controls.js";
import { show } from "../ui/drawing.js";
import { html } from "../ui/html.js";
import { fetched } from "../ui/loading.js";
import { frontScreen, showHome } from "./home.js";

const REFRESH_MS = 3000;

/** @typedef {{api: Api, games: Http.GameInfo[], refresh: () => Promise<void>}} Host */

/** @param {Host} host @param {Http.SampleInfo} sample */
function sampleRow(host, sample) {
  const add = button(["Add", unseen(sample.name)], () => addSample(host, sample), "small");
  return row(html`<strong>${sample.name}</strong>`, sample.about, add);
}

/** @param {Host} host @param {Http.Listing[]} campaigns @param {Http.SampleInfo[]} samples @param {Html} upkeep */
const hostScreen = (host, campaigns, samples, upkeep) =>
  frontScreen("Your campaigns", "", [
    campaigns.length
      ? rows(campaigns.map((campaign) => campaignRow(host, campaign)))
      : hint("There are none yet. Start your own, or look round a sample first."),
    buttons(
      button("New campaign", () => createCampaign(host), "primary"),
      button("Import an archive", () => importArchive(host)),
    ),
    upkeep,
    section("Samples", rows(samples.map((sample) => sampleRow(host, sample)))),
  ]);

/** @param {string} key */
export async function showHost(key) {
  const api = new Api(key);
  const reach = fetched(() => api.json("GET api/reach"));
  const backups = fetched(() => api.json("GET api/backups"));
  // A tunnel takes a while to answer, and may stop.
  setInterval(() => {
    if (["tailscale", "cloudflared"].includes(reach.latest()?.way ?? "")) reach.refresh();
    backups.refresh();
  }, REFRESH_MS);

  async function refresh() {
    const [{ campaigns }, { games }, { samples }] = await Promise.all([
      api.json("GET api/campaigns"),
      api.json("GET api/games"),
      api.json("GET api/samples"),
    ]);
    const host = { api, games, refresh };
    show(() => hostScreen(host, campaigns, samples, [reach(reachView), backups((list) => backupsView(host, list))]));
  }

  function hideKey() {
    document.title = "Your campaigns · Storyfold";
    if (remember("host", key)) history.replaceState(null, "", "#host");
  }

  /** @param {Error} refusal */
  async function withoutTheStore({ message }) {
    if (!(await api.json("GET api/backups").catch(() => {}))) return showHome(message);
    const host = { api, games: [], refresh };
    const body = () => backups((list) => backupsView(host, list));
    show(() => frontScreen("Your campaigns", message, body()));
  }
  await refresh().then(hideKey, withoutTheStore);
}
