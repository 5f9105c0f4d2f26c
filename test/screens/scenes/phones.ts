export const phones = {
  async join(stage) {
    await stage.arcade.send({ type: 'phones-switch', on: true })
    await stage.page.keyboard.press('p')
    await stage.page.getByText('Nobody arriving?').waitFor()
  },
}
