// The host's page: the campaigns on this server.

import { Api } from "../core/api.js";
import { remember } from "../core/memory.js";
import { campaignRow } from "../hosting/campaign.js";
import { addSample, createCampaign, importArchive } from "../hosting/founding.js";
import { button, hint, rows, section } from "../ui/controls.js";
import { html, when } from "../ui/html.js";
import { show } from "../ui/screen.js";
import { frontPage } from "./frame.js";
import { showHome } from "./home.js";

/** @typedef {{api: Api, games: Http.GameInfo[], refresh: () => Promise<void>}} Host */

/** @param {Host} host @param {Http.SampleInfo} sample */
const sampleRow = (host, sample) => html`
  <li>
    <div><strong>${sample.name}</strong> <small>${sample.about}</small></div>
    ${button(html`Add<span class="unseen"> ${sample.name}</span>`, () => addSample(host, sample), "small")}
  </li>
`;

/** @param {string} key */
export async function showHost(key) {
  const api = new Api(key);

  async function refresh() {
    const [{ campaigns }, { games }, { samples }] = await Promise.all([
      api.json("GET api/campaigns"),
      api.json("GET api/games"),
      api.json("GET api/samples"),
    ]);
    const host = { api, games, refresh };
    show(() =>
      frontPage(
        "Your campaigns",
        "",
        html`
          ${
            campaigns.length
              ? rows(campaigns.map((campaign) => campaignRow(host, campaign)))
              : hint("There are none yet. Start your own, or look round a sample first.")
          }
          <div class="buttons">
            ${button("New campaign", () => createCampaign(host), "primary")}
            ${button("Import an archive", () => importArchive(host))}
          </div>
          ${when(samples.length, () =>
            section(
              "Samples",
              html`
                ${hint("Invented campaigns, with a few sessions played. You can do anything to them.")}
                ${rows(samples.map((sample) => sampleRow(host, sample)))}
              `,
            ),
          )}
        `,
      ),
    );
  }

  function hideKey() {
    document.title = "Your campaigns · Storyfold";
    if (remember("host", key)) history.replaceState(null, "", "#host");
  }

  await refresh().then(hideKey, (refusal) => showHome(refusal.message));
}
