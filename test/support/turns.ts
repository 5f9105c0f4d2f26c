/** A whole turn of Whack-a-Mole with so many hits, on a rig. */
export async function whackTurn(arcade, name, hits, { reactionMs = 300, options = {} } = {}) {
  await arcade.play('whack-a-mole', options, [name])
  for (let hit = 0; hit < hits; hit++) {
    const hole = arcade.mole()
    arcade.clock.advance(reactionMs)
    if (arcade.view.board.status !== 'ready') await arcade.press(hole)
    else arcade.cabinet.emit({ type: 'press', buttons: [hole], hostMs: arcade.clock.nowMs() })
  }
  arcade.clock.advance(arcade.game.timeLeftMs + 50)
  // Lets the records have their turn.
  await new Promise(setImmediate)
}
