const count = (number: number, one: string, many: string) =>
  `${number.toLocaleString()} ${number === 1 ? one : many}`

export const data = {
  notConnected: 'The console is not connected.',
  unreadable: 'Scores and classes cannot be read just now. The warning below says what to do.',
  working: 'Working…',
  ready: (fileName: string): string => `${fileName} is ready.`,
  holds: (classes: number, pupils: number, turns: number): string =>
    `${count(classes, 'class', 'classes')}, ${count(pupils, 'pupil', 'pupils')} and ${count(turns, 'turn', 'turns')}, kept on this computer only.`,
  lastBackup: (at: string | null): string =>
    at ? `Last automatic backup: ${new Date(at).toLocaleString()}.` : 'No automatic backup yet.',
  folder: (path: string): string => `The data folder is ${path}`,
  export: {
    title: 'Spreadsheets',
    about: 'CSV files that open in Excel, with a row for every turn or every answer.',
    turns: 'Export turns',
    answers: 'Export answers',
  },
  backup: {
    title: 'Backup',
    about:
      'One file with every class, result and setting. Restore it on another laptop to move there.',
    save: 'Save a backup',
    restore: 'Restore…',
    confirm: (fileName: string): string =>
      `Replace everything here with ${fileName}? What is here now is first copied to the backups folder.`,
    replace: 'Replace everything',
    cancel: 'Cancel',
    restored: 'The backup was restored.',
  },
  waiting: (turns: number): string => `${count(turns, 'turn is', 'turns are')} waiting.`,
  dismiss: 'OK',
}
