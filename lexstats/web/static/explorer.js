// Keys, the evidence pane, live search, forms, dropped folders and progress. Every page works without it.

import { $, changed, parse } from "./page.js";
import "./review.js";
import "./uploads.js";
import "./forms.js";

async function watch() {
  const reply = await fetch(changed(location, { part: 1 })).catch(() => null);
  const progress = reply && $("[data-poll]", parse(await reply.text()));
  if (!progress) return location.reload();
  $("[data-poll]").replaceWith(progress);
  setTimeout(watch, 400);
}

if ($("[data-poll]")) setTimeout(watch, 200);
