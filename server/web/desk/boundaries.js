// Beginning and ending scenes, sessions and stories.

/**
 * Those that make sense now, for a GM. Any that the rules forbid are barred.
 * @param {Table} table @returns {(Choice & {opens?: boolean})[]}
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
  const senseless = [
    session ? "start_session" : "end_session",
    story.open ? "begin_story" : "end_story",
    !scene && "end_scene",
  ];
  const types = /** @type {(keyof typeof all)[]} */ (Object.keys(all));
  return types
    .filter((type) => table.isGm && !senseless.includes(type))
    .map((type) => (table.acts && boundaries.includes(type) ? all[type] : { ...all[type], barred: type }));
}
