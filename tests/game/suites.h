/* The parts of the test program for shared/game, shared/check and shared/pack. */
#pragma once

void add_format_tests(void);
void add_bad_file_tests(void);
void add_entity_type_tests(void);
void add_type_state_tests(void);
void add_design_tests(void);
void add_alias_tests(void);
void add_check_tests(void);
void add_pack_tests(void);
void add_bad_pack_tests(void);
void add_project_tests(void);
void add_reference_tests(void);
void add_schema_tests(void);
