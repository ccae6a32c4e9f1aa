# Every file in a folder of generator/data is compiled into the program.

DATA_FILES := $(sort $(filter-out %~,$(wildcard generator/data/*/*.*)))
DATA := $(BUILD)/generator/data/data_files

# A folder's time changes when a file is added to it or removed.
$(DATA).c: generator/data/embed $(DATA_FILES) $(sort $(dir $(DATA_FILES)))
	@mkdir -p $(@D)
	@sh generator/data/embed $(DATA_FILES) >$@

$(DATA).o: $(DATA).c generator/data/data.h $(BUILD)/command
	@$(COMPILE) -c $< -o $@

$(BUILD)/libgenerator.a: $(DATA).o
