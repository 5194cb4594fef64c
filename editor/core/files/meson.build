core_sources += files('contents.c', 'draft.c', 'draft_writer.c', 'open_file.c', 'recovery.c')
