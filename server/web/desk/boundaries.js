// Beginning and ending scenes, sessions and stories.

/**
 * For a GM there are always four, each in its own place. Any that the rules forbid are barred, and the likeliest leads.
 * @param {Table} table @returns {(Choice & {opens?: boolean, leads?: boolean})[]}
 */
export function boundaries(table) {
  const all = {
    frame_scene: { label: "Frame a scene", opens: true, run: () => table.views.frameScene(table) },
    end_scene: { label: "End scene", run: () => table.send({ type: "end_scene" }) },
    start_session: { label: "Start session", run: () => table.views.begin(table, "start_session", "Start a session") },
    end_session: { label: "End session", run: () => table.views.endSession(table) },
    begin_story: {
      label: "Begin story",
      opens: true,
      run: () => table.views.begin(table, "begin_story", "Begin the next story", () => table.game.beforeStory?.(table)),
    },
    end_story: { label: "End story", run: () => table.views.endStory(table) },
  };
  const { scene, session, story, boundaries } = table.view;
  const senseless = [session ? "start_session" : "end_session", story.open ? "begin_story" : "end_story"];
  const likeliest = scene ? "end_scene" : story.open ? "frame_scene" : "begin_story";
  const types = /** @type {(keyof typeof all)[]} */ (Object.keys(all));
  return types
    .filter((type) => table.isGm && !senseless.includes(type))
    .map((type) =>
      table.acts && boundaries.includes(type)
        ? { ...all[type], leads: type === likeliest }
        : { ...all[type], barred: type },
    );
}
