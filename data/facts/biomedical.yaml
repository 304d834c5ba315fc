# The words of biomedical text, which add to the lists of english.yaml. That file says what each list is for.

nonfinite:
  entails: synergize
testing_verbs: assay screen

subject_control: bind phosphorylate recruit express target
usual_prepositions:
  with: synergize
  into: differentiate
mutual_verbs: synergize
agent_prepositions:
  in: express
  "on": express

empty_nouns: gene protein molecule
measures: vitro vivo situ min h
object_carriers: expression secretion synthesis transcription induction gene mrna
subject_carriers: overexpression expression coexpression pretreatment stimulation
treatments: pretreatment stimulation
altering_modifiers: antisense mutant mutated dominantnegative
# After a name, these add nothing: "Tax protein" is Tax.
classifiers: protein molecule
# These are pieces of a name, and no name alone: "kappa" in "I kappa B".
name_parts: alpha beta gamma delta epsilon zeta kappa

not_agents: promoter enhancer receptor
not_acting: conserve purify culture isolate
event_verbs:
  synthesis: synthesize
  lysis: lyze
  cleavage: cleave

downward: downregulate antagonize
upward: upregulate potentiate transactivate
implications:
  - {asked: downregulate, stated: reduce decrease diminish lower attenuate inhibit suppress repress block}
  - {asked: reduce decrease diminish lower attenuate, stated: downregulate}
  - {asked: upregulate potentiate, stated: increase enhance augment raise elevate boost upregulate potentiate}
  - {asked: increase enhance augment raise elevate boost, stated: upregulate potentiate}
  - {asked: transactivate, stated: stimulate activate}
  - {asked: stimulate activate, stated: transactivate}
  - {asked: regulate modulate affect influence alter, stated: upregulate downregulate}
  - {asked: affect influence alter, stated: potentiate}
