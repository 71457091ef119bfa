package org.likeness.window.session;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.likeness.descriptor.Description;
import org.likeness.enrol.DescribedExample;
import org.likeness.enrol.Enrolment;
import org.likeness.enrol.Subject;
import org.likeness.recognizer.Recipe;
import org.likeness.recognizer.Recognizer;
import org.likeness.task.Task;

/** The labelled objects that are described so far. */
record LabelledItems(Recipe recipe, Labelling labelling, Map<Item, Subject> subjects) {
  /** Trains as Train Recognizer does on the saved labels, whose order decides the folds. */
  Recognizer fit(Task task) {
    record Key(String label, String session, String picture) {}
    Map<Key, List<Subject>> groups = new LinkedHashMap<>();
    subjects.entrySet().stream()
        .sorted(Comparator.comparingInt(each -> each.getValue().start()))
        .forEach(
            each -> {
              ObjectId id = each.getKey().id();
              Key key = new Key(labelling.of(id).orElseThrow(), session(id), id.picture());
              groups.computeIfAbsent(key, any -> new ArrayList<>()).add(each.getValue());
            });
    List<DescribedExample> examples = new ArrayList<>();
    groups.forEach(
        (key, group) ->
            examples.add(new DescribedExample(key.label, key.session, key.picture, group)));
    return Recognizer.fit(
        recipe, Enrolment.of(recipe.pipeline().enrolment(), examples, task), task);
  }

  /** How a model that was fitted to these did on those that it held out. */
  Optional<Accuracy> accuracy(Recognizer model) {
    IdentityHashMap<Description, Item> items = new IdentityHashMap<>();
    subjects.forEach((item, subject) -> items.put(subject.description(), item));
    List<Item> inOrder =
        model.roster().sequences().stream()
            .map(sequence -> Objects.requireNonNull(items.get(sequence.description())))
            .toList();
    return model
        .training()
        .assessment()
        .filter(assessment -> model.labels().size() > 1 && assessment.tested() > 0)
        .map(
            assessment ->
                new Accuracy(
                    assessment, model.labels(), inOrder, model.training().findings().reasons()));
  }

  /** The frames of one track are near-copies, which must not vouch for each other. */
  private static String session(ObjectId id) {
    return id.scope() == Scope.TRACK ? "" : id.picture() + "#" + id.number();
  }
}
