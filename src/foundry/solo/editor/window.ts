export async function openSettingEditor(_id?: string): Promise<void> {}
