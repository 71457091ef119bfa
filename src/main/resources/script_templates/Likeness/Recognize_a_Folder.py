#@ File (label="Examples, a subfolder for each label", style="directory") examples
#@ File (label="Files to recognize", style="directory") probes
#@ File (label="Save the model as", style="save") model

# Runs two commands with their options by key. A failure raises an exception.

from org.likeness.command import RecognizeStack, TrainRecognizer


def run(command, **options):
    command.set({key: unicode(value) for key, value in options.items()})
    command.run()
    return command


run(TrainRecognizer(), input=examples, model=model)
for row in run(RecognizeStack(), model=model, input=probes).results():
    answer = row.result()
    print(row.source() + ": " + (answer.className() if answer else "nothing found"))
