// The settings that let a GM's own assistant read the campaign and propose drafts.

import { linkAt } from "../seats/links.js";
import { button, buttons, hint, warning } from "../ui/controls.js";
import { open } from "../ui/dialog.js";
import { changing } from "../ui/drawing.js";
import { html } from "../ui/html.js";
import { copy } from "../ui/notices.js";

/** @param {string} link */
const settings = (link) =>
  JSON.stringify({ mcpServers: { storyfold: { command: "storyfold", args: ["mcp", link] } } }, null, 2);

/** @param {Table} table */
export function connectAssistant(table) {
  let isShown = false;
  const reveal = changing(() => {
    isShown = !isShown;
  });
  const link = () => linkAt(table, table.base);
  open(
    "Connect an assistant",
    () => html`
      <p>
        An assistant that uses the Model Context Protocol (MCP) can read the campaign and propose drafts, which appear
        here. It reads what the players may, and your transcripts.
      </p>
      <p>
        On the assistant’s computer, run <code>uv tool install "storyfold[mcp] @ SOURCE"</code>, with the folder, wheel
        or git+https:// URL that Storyfold came from. Put these lines in the assistant’s settings, then ask it to sum up
        the session.
      </p>
      <pre class="verbatim" tabindex="0" role="group" aria-label="The settings">
${settings(isShown ? link() : "YOUR LINK")}</pre>
      ${buttons(
        button("Copy with my link", () => copy(settings(link())), "primary"),
        button(isShown ? "Hide my link" : "Show my link", reveal, "quiet"),
      )}
      ${warning("Whoever has your link can act as you. Put it in the settings, and never in a chat.")}
      ${hint(html`With <code>"--gm"</code> after the link, it reads your secrets too, and cannot propose drafts.`)}
    `,
  );
}
