export const phones = {
  async join(stage) {
    await stage.moveToConsole(['--lan'])
    await stage.page.keyboard.press('p')
    await stage.page.getByText('Nobody arriving?').waitFor()
  },
}
