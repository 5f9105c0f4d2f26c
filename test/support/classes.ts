/** Adds a class of pupils. Gives `{ id, name, pupils }`, the pupils as `listPupils` has them. */
export async function addClass(store, name, names) {
  const { id } = (await store.call('addClass', name)).data
  for (const pupil of names) await store.call('addPupil', id, pupil)
  return { id, name, pupils: await store.call('listPupils', id) }
}
