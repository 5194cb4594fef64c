shared_sources += files(
)
